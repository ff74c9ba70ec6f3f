import { describe, expect, it } from 'vitest';
import { IN_NODE } from '../playground/content/in-node';
import { grade } from '../playground/grading/grade';
import { applyEdits } from './apply-edits';
import { EXERCISES } from './testing/exercises';

async function failures(checks, source) {
  const failed = [];
  for await (const verdict of grade(checks, source, IN_NODE)) {
    if (verdict.outcome !== 'passed') failed.push(verdict);
  }
  return failed;
}

describe.each(EXERCISES)('$lesson/$id', async ({ folder, starter, solution }) => {
  const { default: checks } = await import(`${folder}/checks.ts`);
  const { default: wrongAnswers } = await import(`${folder}/wrong-answers.ts`);

  it.each(checks)('has a solution that passes $id', async (check) => {
    expect((await failures([check], solution)).map(({ reason }) => reason)).toEqual([]);
  });

  it('is failed by its starter, which does run', async () => {
    const outcomes = (await failures(checks, starter)).map(({ outcome }) => outcome);
    expect(new Set(outcomes)).toEqual(new Set(['failed']));
  });

  it.each(wrongAnswers)('fails an answer that $mistake', async ({ edits, failsOn }) => {
    const check = checks.find(({ id }) => id === failsOn);
    // A second check is skipped if the answer does not even start, which would prove nothing.
    const stub = { id: 'starts', judge: () => Promise.resolve('') };
    const failed = await failures([check, stub], applyEdits(solution, edits));
    expect(failed.map(({ check }) => check)).toEqual([failsOn]);
  });
});

it('tells a learner who makes a task store for each request where the store belongs', async () => {
  const { folder, solution } = EXERCISES.find(({ id }) => id === 'serve-a-task');
  const { default: checks } = await import(`${folder}/checks.ts`);
  const { default: wrongAnswers } = await import(`${folder}/wrong-answers.ts`);
  const { edits } = wrongAnswers.find(({ mistake }) => mistake.includes('store'));
  const [{ reason }] = await failures(checks.slice(0, 1), applyEdits(solution, edits));
  expect(reason).toContain('the store has to be outside that function');
});

// A check must not demand more than its brief. These are right, and differ where a check is strict.
it.for([
  {
    id: 'sound-handles',
    answer: 'makes a short handle from random bytes, and quotes it in the error',
    edits: [
      [
        'crypto.randomUUID()',
        'btoa(String.fromCharCode(...crypto.getRandomValues(new Uint8Array(16))))',
      ],
      ["'That cart is unknown", "cartId + ' is unknown"],
    ],
  },
  {
    id: 'sign-the-state',
    answer: 'names the price when the user declines',
    edits: [["'No deal.'", '`No deal at €${mcpReq.requestState().price}.`']],
  },
  {
    id: 'migrate-a-server',
    answer: 'asks before it looks at the handle',
    edits: [
      ['const items = findList(listId);\n      const reply', 'const reply'],
      [
        "if (reply.action === 'accept'",
        "const items = findList(listId); if (reply.action === 'accept'",
      ],
    ],
  },
  {
    id: 'poll-a-task',
    answer: 'polls at once, and looks at the time after each wait',
    edits: [
      ['await sleep(latest.pollIntervalMs ?? 1000);', ''],
      ['    }\n  }\n\n  await', '    }\n await sleep(latest.pollIntervalMs ?? 1000); }\n\n  await'],
    ],
  },
  {
    id: 'poll-a-task',
    answer: 'sends the answers to one poll together',
    edits: [
      ['for (const [key,', 'const all = {}; for (const [key,'],
      [
        'await tasks.update(taskId, { [key]: await context.askUser(request) });\n      }',
        'all[key] = await context.askUser(request); } if (Object.keys(all)[0]) await tasks.update(taskId, all);',
      ],
    ],
  },
  {
    id: 'serve-a-task',
    answer: 'sets the interval for each task, and words its status',
    edits: [
      [', { defaultPollIntervalMs: 3000 }', ''],
      ['tasks.create(context)', 'tasks.create(context, { pollIntervalMs: 3000 })'],
      ['task.status(file)', 'task.status(`Listening to ${file}`)'],
    ],
  },
])('$id passes an answer that $answer', async ({ id, edits }) => {
  const { folder, solution } = EXERCISES.find((exercise) => exercise.id === id);
  const { default: checks } = await import(`${folder}/checks.ts`);
  expect(await failures(checks, applyEdits(solution, edits))).toEqual([]);
});
