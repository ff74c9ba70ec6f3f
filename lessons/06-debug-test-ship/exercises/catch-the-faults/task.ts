import type { Task } from '../../../schema';

const task: Task = {
  title: 'A test that catches planted faults',
  kind: 'client',
  brief: [
    '`run` is a test of a theatre’s server. It must return if the server is correct, and throw if the server is faulty. The checks run it on correct servers, and on servers with one planted fault each. Every run has a new server.',
    'The theatre starts with `input.seats` free seats, and that is at least 5. The tool `reserve` takes a whole number, `count`. It reserves that many seats, and its `structuredContent` is `{ left }`, the number that are still free. If `count` is less than 1, or more than are free, the result has `isError` and nothing is reserved. A correct server may use any words in its text.',
  ],
  hints: [
    'The starter tests only one successful call. Take each sentence of the description, and ask which call would show that it is false.',
    '`callTool` does not throw for a tool error. Write a second helper, `expectRefusal(count)`, which throws unless the result has `isError`.',
    'Try 1 seat, and 0 seats. Try one seat more than are left. Then reserve exactly what is left: that works only if the refusal changed nothing.',
  ],
};

export default task;
