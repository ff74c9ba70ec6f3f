import type { WrongAnswer } from '../../../schema';

const NEXT = 'nextCursor: all[end]?.id';

const wrongAnswers: WrongAnswer[] = [
  {
    mistake: 'gives the same scan for every order',
    isConstant: true,
    failsOn: 'links',
    edits: [['findOrder(id).log.slice(-1).join()', "'Scan 24: A102 is at depot 25.'"]],
  },
  {
    mistake: 'saves tokens by dropping a description',
    failsOn: 'definitions',
    edits: [["description: 'Say where an order is.',", '']],
  },
  {
    mistake: 'cuts the list short, and offers no next page',
    failsOn: 'complete',
    edits: [[`, ${NEXT}`, '']],
  },
  {
    mistake: 'repeats an order at the start of each page',
    failsOn: 'complete',
    edits: [[NEXT, 'nextCursor: all[end] && all[end - 1].id']],
  },
  {
    mistake: 'shortens the text, but sends every field in `structuredContent`',
    failsOn: 'small-pages',
    edits: [
      [
        `say(JSON.stringify({ orders, ${NEXT} }))`,
        `{ ...say(JSON.stringify({ orders, ${NEXT} })), structuredContent: { all } }`,
      ],
    ],
  },
  {
    mistake: 'answers an unknown cursor as if nothing was wrong',
    failsOn: 'bad-cursor',
    edits: [[', isError: true', '']],
  },
  {
    mistake: 'links to a resource that does not exist',
    failsOn: 'links',
    edits: [['orders://logs/${id}', 'orders://${id}']],
  },
];

export default wrongAnswers;
