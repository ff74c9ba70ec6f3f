import type { WrongAnswer } from '../../../schema';

const DROP_OLD = 'times = times.filter((time) => now - time < WINDOW);';

const wrongAnswers: WrongAnswer[] = [
  {
    mistake: 'refuses every call',
    isConstant: true,
    failsOn: 'limits',
    edits: [['times.length >= LIMIT', 'true']],
  },
  {
    mistake: 'keeps the times inside the factory',
    failsOn: 'limits',
    edits: [['const server =', 'let times = [];\n  const server =']],
  },
  {
    mistake: 'sends before it decides',
    failsOn: 'limits',
    edits: [
      ['sent.push(text);', ''],
      ['const now =', 'sent.push(text);\n      const now ='],
    ],
  },
  {
    mistake: 'starts a new count each minute',
    failsOn: 'any-minute',
    edits: [[DROP_OLD, 'if (now - times[0] >= WINDOW) times = [];']],
  },
  {
    mistake: 'always says to wait a minute',
    failsOn: 'says-when',
    edits: [['${seconds}', '60']],
  },
  {
    mistake: 'rounds the wait down',
    failsOn: 'says-when',
    edits: [['Math.ceil', 'Math.floor']],
  },
  {
    mistake: 'counts refused calls',
    failsOn: 'refusals-are-free',
    edits: [['const seconds =', 'times.push(now);\n        const seconds =']],
  },
];

export default wrongAnswers;
