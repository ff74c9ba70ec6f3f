import type { WrongAnswer } from '../../../schema';

const wrongAnswers: WrongAnswer[] = [
  {
    mistake: 'always shows the same books',
    isConstant: true,
    failsOn: 'shows',
    edits: [
      [
        'const { books } = params.structuredContent;',
        "const books = ['The Quiet Sea', 'Sea Birds', 'Maps of the Sea'].map((title) => ({ id: 14, title }));",
      ],
    ],
  },
  {
    mistake: 'does not wait for the host’s answer',
    failsOn: 'handshake',
    edits: [["await page.request('ui/initialize'", "page.request('ui/initialize'"]],
  },
  {
    mistake: 'sends the title where the tool takes the id',
    failsOn: 'borrows',
    edits: [['arguments: { id }', 'arguments: { id: title }']],
  },
  {
    mistake: 'tells the model of the latest book alone',
    failsOn: 'tells',
    edits: [["${borrowed.join(', ')}", '${title}']],
  },
  {
    mistake: 'takes a result with isError for a loan',
    failsOn: 'fails',
    edits: [['error || result.isError', 'error']],
  },
  {
    mistake: 'answers the teardown without its id',
    failsOn: 'teardown',
    edits: [['{ id, result: {} }', '{ result: {} }']],
  },
];

export default wrongAnswers;
