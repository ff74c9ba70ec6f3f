import type { WrongAnswer } from '../../../schema';

const RESULT = 'return textOf(task.result);';
const UPDATE = 'await tasks.update(taskId, { [key]: await context.askUser(request) });';

const wrongAnswers: WrongAnswer[] = [
  {
    mistake: 'returns a constant',
    isConstant: true,
    failsOn: 'result',
    edits: [[RESULT, "return 'Survey';"]],
  },
  {
    mistake: 'keeps the interval of the first answer',
    failsOn: 'interval',
    edits: [['latest = task;', '']],
  },
  {
    mistake: 'does not wait when the server names no interval',
    failsOn: 'interval',
    edits: [['?? 1000', '?? 0']],
  },
  {
    mistake: 'asks whatever a poll shows',
    failsOn: 'questions',
    edits: [['answered.add(key);', '']],
  },
  {
    mistake: 'answers by making the call again',
    failsOn: 'questions',
    edits: [
      [
        UPDATE,
        'await tasks.callTool({ ...context.input, inputResponses: { [key]: await context.askUser(request) } });',
      ],
    ],
  },
  {
    mistake: 'throws for a result with isError',
    failsOn: 'endings',
    edits: [[RESULT, `{ if (task.result.isError) throw new Error('Failed.'); ${RESULT} }`]],
  },
  {
    mistake: 'goes on polling a cancelled task',
    failsOn: 'endings',
    edits: [["if (task.status === 'cancelled')", 'if (false)']],
  },
  {
    mistake: 'gives up without telling the server',
    failsOn: 'cancels',
    edits: [['await tasks.cancel(taskId);', '']],
  },
];

export default wrongAnswers;
