import type { WrongAnswer } from '../../../schema';

const LAST = 'await expectLeft(left, 0);';
const ONE = 'await expectLeft(1, left);';
const TOO_MANY = 'await expectRefusal(left + 1);';

const wrongAnswers: WrongAnswer[] = [
  {
    mistake: 'always throws',
    isConstant: true,
    failsOn: 'counting',
    edits: [[LAST, "throw new Error('Faulty.');"]],
  },
  {
    mistake: 'takes a correct refusal for a fault',
    failsOn: 'correct',
    edits: [['if (!isError) throw', 'throw']],
  },
  {
    mistake: 'depends on the words of a refusal',
    failsOn: 'correct',
    edits: [
      ['const { isError }', 'const { content }'],
      ['!isError', '!/seat/.test(JSON.stringify(content))'],
    ],
  },
  {
    mistake: 'makes only one reservation',
    failsOn: 'counting',
    edits: [
      [ONE, ''],
      ['input.seats - 3', 'input.seats - 2'],
      [LAST, ''],
    ],
  },
  {
    mistake: 'asks for far too many, and not for one too many',
    failsOn: 'limit',
    edits: [[TOO_MANY, 'await expectRefusal(1000);']],
  },
  {
    mistake: 'never takes the last seat',
    failsOn: 'limit',
    edits: [[LAST, 'await expectLeft(1, left - 1);']],
  },
  {
    mistake: 'tries a negative count, and not 0',
    failsOn: 'too-few',
    edits: [['expectRefusal(0)', 'expectRefusal(-3)']],
  },
  {
    mistake: 'never reserves a single seat',
    failsOn: 'too-few',
    edits: [
      [ONE, ''],
      ['input.seats - 3', 'input.seats - 2'],
    ],
  },
  {
    mistake: 'does not look at the seats after a refusal',
    failsOn: 'refusal',
    edits: [
      [TOO_MANY, ''],
      [LAST, `${LAST} await expectRefusal(1);`],
    ],
  },
];

export default wrongAnswers;
