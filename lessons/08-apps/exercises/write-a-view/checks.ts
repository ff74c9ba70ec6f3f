import type { Check, Trial } from '@/playground/grading/check';
import { ViewProbe } from '@/playground/grading/view-probe';
import { pick, pickText } from '@/playground/protocol/json';

const FOUND = {
  sea: ['The Quiet Sea', 'Sea Birds', 'Maps of the Sea'],
  garden: ['A Small Garden', 'Garden Birds'],
};
const TITLES = Object.values(FOUND).flat();

/** Opens the view. Nothing can be judged of one that has not ended its handshake. */
async function find({ startServer }: Trial, word: keyof typeof FOUND): Promise<ViewProbe> {
  const view = await ViewProbe.open(startServer, 'find_books', { word });
  view.expect(
    view.messages('view', 'ui/notifications/initialized').length > 0,
    'The view never sent `ui/notifications/initialized`, so the host could not send it the result.',
  );
  return view;
}

async function borrow(view: ViewProbe, title: string, answer: 'allow' | 'deny'): Promise<void> {
  await view.press(title);
  const isCalled = view.messages('view', 'tools/call').some(({ response }) => !response);
  const refusal = view.messages('view', 'tools/call').at(-1)?.response;
  const why = pickText(refusal?.message, 'error', 'message') ?? '';
  view.expect(isCalled, `A press on “${title}” should call \`borrow_book\`. ${why}`.trim());
  await view.answer(answer);
}

async function expectShown(view: ViewProbe, words: string, when: string): Promise<void> {
  const { text } = await view.read();
  view.expect(text.includes(words), `${when}, the view should show “${words}”. It has “${text}”.`);
}

/** Judges the last update that the host accepted, since that is the one which the model gets. */
function expectTold(view: ViewProbe, borrowed: string[], when: string): void {
  const updates = view.messages('view', 'ui/update-model-context');
  const last = updates.findLast(({ response }) => response?.message?.result !== undefined);
  const told = JSON.stringify(last?.message?.params ?? {});
  for (const title of TITLES) {
    const reason = borrowed.includes(title)
      ? `${when}, the latest \`ui/update-model-context\` should name “${title}”.`
      : `${when}, the model is told of “${title}”, which the user has not borrowed.`;
    view.expect(told.includes(title) === borrowed.includes(title), reason, updates.at(-1));
  }
}

const checks: Check[] = [
  {
    id: 'handshake',
    title: 'It ends the handshake, once the host has answered `ui/initialize`',
    async judge(trial) {
      const view = await find(trial, 'sea');
      view.server.expectNoBreach('view');
      const [greeting] = view.messages('view', 'ui/initialize');
      const [end] = view.messages('view', 'ui/notifications/initialized');
      view.expect(
        (greeting?.response?.position ?? Infinity) < (end?.position ?? -1),
        'The view said that it was initialized before the host had answered `ui/initialize`.',
        end,
      );
      return 'The view waited for the host’s answer, and then said that it was ready.';
    },
  },
  {
    id: 'shows',
    title: 'It shows one button for each book in the result, and calls nothing before a press',
    async judge(trial) {
      for (const word of ['sea', 'garden'] as const) {
        const view = await find(trial, word);
        const { controls } = await view.read();
        for (const title of TITLES) {
          const count = controls.filter((label) => label.includes(title)).length;
          const [wanted, words] = FOUND[word].includes(title)
            ? [1, 'one button']
            : [0, 'no button'];
          view.expect(
            count === wanted,
            `After a search for “${word}”, the view should have ${words} for “${title}”, but it has ${count}.`,
          );
        }
        const [call] = view.messages('view', 'tools/call');
        view.expect(!call, 'The view called a tool before the user had pressed anything.', call);
        view.server.expectNoBreach('view');
      }
      return 'Two searches each showed their own books.';
    },
  },
  {
    id: 'borrows',
    title: 'A press borrows that book, and the view shows the text of the result',
    async judge(trial) {
      const view = await find(trial, 'garden');
      for (const [title, id] of [
        ['Garden Birds', 58],
        ['A Small Garden', 45],
      ] as const) {
        await borrow(view, title, 'allow');
        const call = view.messages('view', 'tools/call').at(-1);
        view.expect(
          pick(call?.message?.params, 'arguments', 'id') === id,
          `A press on “${title}” should call \`borrow_book\` with \`{ id: ${id} }\`.`,
          call,
        );
        await expectShown(view, `Collect it from shelf ${id}.`, `After “${title}” was borrowed`);
      }
      return 'Each of two presses borrowed its own book, and the view showed where to collect it.';
    },
  },
  {
    id: 'tells',
    title: 'After each loan, the model’s context names every book that was borrowed',
    async judge(trial) {
      const view = await find(trial, 'sea');
      await borrow(view, 'Sea Birds', 'allow');
      view.server.expectNoBreach('view');
      expectTold(view, ['Sea Birds'], 'After one loan');
      await borrow(view, 'The Quiet Sea', 'allow');
      expectTold(view, ['Sea Birds', 'The Quiet Sea'], 'After two loans');
      return 'The second update named both books, so replacing the first one lost nothing.';
    },
  },
  {
    id: 'fails',
    title:
      'If the user denies the call or the tool fails, it shows why and does not name that book to the model',
    async judge(trial) {
      const view = await find(trial, 'sea');
      await borrow(view, 'The Quiet Sea', 'deny');
      await expectShown(view, 'The user denied this.', 'After the user denied the call');
      await borrow(view, 'Maps of the Sea', 'allow');
      await expectShown(view, 'That book is on loan.', 'After a result with `isError`');
      expectTold(view, [], 'After two failed calls');
      await borrow(view, 'Sea Birds', 'allow');
      expectTold(view, ['Sea Birds'], 'After two failed calls and one loan');
      return 'The view showed both failures, and told the model of the one real loan.';
    },
  },
  {
    id: 'teardown',
    title: 'It answers `ui/resource-teardown`, and answers no notification',
    async judge(trial) {
      const view = await find(trial, 'garden');
      await view.close();
      const [request] = view.messages('host', 'ui/resource-teardown');
      view.expect(
        request?.response?.message?.result !== undefined,
        'The host sent `ui/resource-teardown`, and got no `result` with that request’s `id`.',
        request,
      );
      const stray = view
        .messages('view')
        .find(({ position }) => position !== request?.response?.position);
      view.expect(!stray, 'The view sent a response for which the host had not asked.', stray);
      view.server.expectNoBreach('view');
      return 'The view answered, so the host did not have to wait before it removed the frame.';
    },
  },
];

export default checks;
