import type { Task } from '../../../schema';

const task: Task = {
  title: 'Write the view',
  kind: 'server',
  writes: 'view',
  brief: [
    'A library’s server is finished, but its view shows nothing. Complete the function `view`, which runs in the view’s frame. Its `page` has five helper functions, which are described below it. The view has to end its handshake, and to answer the host’s `ui/resource-teardown`. Leave the rest of the file as it is.',
    'The result of `find_books` comes as the `params` of `ui/notifications/tool-result`. It has `structuredContent.books`, and each book has an `id` and a `title`. Show a button with each title. When the user presses a button, call `borrow_book` with `{ id }`, and show the text of its result or the message of its error. After each successful loan, tell the model the titles of all the books that the user has borrowed.',
    'The checks draw your view, press its buttons and read what it shows. To press the buttons yourself, choose “Show in the trace” after a check.',
  ],
  hints: [
    "The host sends no notification until the handshake has ended. After the `await`, call `page.send({ method: 'ui/notifications/initialized' })`.",
    'In `page.listen`, the method `ui/notifications/tool-result` has the tool’s result as its `params`. The method `ui/resource-teardown` is a request, so answer it with `page.send({ id, result: {} })`.',
    "`await page.request('tools/call', { name: 'borrow_book', arguments: { id } })` gives `{ result, error }`. A call can fail in two ways. There is an `error` if the host or the server refused, and `result.isError` if the tool failed.",
    "Keep the borrowed titles in an array, because each update replaces the one before. Send all of them with `page.request('ui/update-model-context', { content: [{ type: 'text', text }] })`.",
  ],
  ownProgram: { whyNot: 'It is a view, and the checks need the page to draw it.' },
};

export default task;
