import path from 'node:path';
import { describe, expect, it } from 'vitest';
import { createFolder } from '../testing/create-folder';
import { checkLessons } from './check-lessons';

const bins = [
  { id: 'fruit', label: 'Fruit' },
  { id: 'root', label: 'Root' },
];
const apple = {
  id: 'apple',
  text: 'Apple',
  bin: 'fruit',
  explanation: 'It has seeds.',
  whyNot: { root: 'It hangs.' },
};
const beet = {
  id: 'beet',
  text: 'Beet',
  bin: 'root',
  explanation: 'It is dug up.',
  whyNot: { fruit: 'No seeds.' },
};
const sort = {
  id: 'plants',
  prompt: 'Which part?',
  takeaway: 'Look for seeds.',
  bins,
  cards: [apple, beet],
};

const yes = { id: 'yes', text: 'Yes', right: true, explanation: 'It has seeds.' };
const no = { id: 'no', text: 'No', explanation: 'Taste does not decide.' };
const question = { id: 'tomato', prompt: 'Is a tomato a fruit?', options: [yes, no] };
const quiz = { id: 'plants', questions: [question] };

const foretelling = (option: object) => ({ ...option, message: { topic: 'retry' } });
const prediction = {
  ...question,
  scenario: 'one-call',
  after: { at: 'input' },
  options: [yes, no].map(foretelling),
};
const predictionsWith = (fields: object) => [prediction, { ...prediction, id: 'pea', ...fields }];

const task = { title: 'Count', kind: 'server', brief: ['Count.'], hints: ['One.', 'Two.'] };
const wrong = { mistake: 'miscounts', failsOn: 'counts', edits: [['1 + 1', '3']] };
const wrongAnswersWith = (fields: object) => [
  { ...wrong, isConstant: true },
  wrong,
  { ...wrong, ...fields },
];
const CHECK = `{ id: 'counts', title: 'It counts', judge: async () => 'It did.' }`;

const about = {
  slug: 'a',
  title: 'Plants',
  summary: 'Of them.',
  parts: [{ from: 'seeds', title: 'Fruit' }],
  walkthrough: { scenario: 'one-call' },
};

const exporting = (data: unknown) => `export default ${JSON.stringify(data)};`;
const sortWithCard = (fields: object) => ({ ...sort, cards: [apple, { ...beet, ...fields }] });
const quizWith = (...options: object[]) => ({ ...quiz, questions: [{ ...question, options }] });

function exerciseIn(lesson: string, changed: Record<string, string | undefined> = {}) {
  const files = {
    'task.ts': exporting(task),
    'starter.ts': 'export default 0;',
    'solution.ts': 'export default 1 + 1;',
    'checks.ts': `export default [${CHECK}];`,
    'wrong-answers.ts': exporting(wrongAnswersWith({})),
    ...changed,
  };
  return Object.fromEntries(
    Object.entries(files).flatMap(([name, source]) =>
      source === undefined ? [] : [[`${lesson}/exercises/count/${name}`, source]],
    ),
  );
}

function check(files: Record<string, string>) {
  const named = Object.entries(files).map(([name, source]) => [`lessons/${name}`, source]);
  return checkLessons(path.join(createFolder(Object.fromEntries(named)), 'lessons'), ['one-call']);
}

describe('checkLessons', () => {
  it('accepts sound data, and passes over other files', async () => {
    const problems = await check({
      'schema.ts': '',
      '01-a/sort.ts': exporting(sort),
      '01-a/checkpoint.ts': exporting(
        quizWith(yes, { ...no, run: { scenario: 'one-call', label: 'See' } }),
      ),
      '01-a/predictions.ts': exporting(predictionsWith({})),
      ...exerciseIn('01-a'),
      '01-a/lesson.mdx': [
        '<Try scenario="one-call">See</Try>',
        '<Predict set={predictions} id="pea" />',
        '<Exercise id="count" />',
        'Code is no reference: `<Exercise id="other" />`',
      ].join('\n\n'),
      '02-b/lesson.mdx': '# Prose only',
    });
    expect(problems).toEqual([]);
  });

  it.each([
    ['a repeated card id', sortWithCard({ id: 'apple' }), 'cards[1].id: "apple" is used twice'],
    [
      'a repeated bin id',
      { ...sort, bins: [...bins, bins[0]] },
      'bins[2].id: "fruit" is used twice',
    ],
    [
      'cards listed bin by bin',
      { ...sort, cards: [apple, { ...apple, id: 'pear' }, { ...apple, id: 'plum' }, beet] },
      'cards[2].bin: Three cards in a row',
    ],
    ['an id with spaces', sortWithCard({ id: 'Red beet' }), 'cards[1].id: Use lower-case'],
    ['an unknown bin', sortWithCard({ bin: 'leaf' }), 'cards[1].bin: There is no bin "leaf"'],
    [
      'a blank explanation',
      sortWithCard({ explanation: ' ' }),
      'cards[1].explanation: Must not be empty',
    ],
    [
      'an unexplained wrong bin',
      sortWithCard({ whyNot: {} }),
      'cards[1].whyNot.fruit: Explain why',
    ],
    [
      'a reason against the right bin',
      sortWithCard({ whyNot: { ...beet.whyNot, root: 'No.' } }),
      'cards[1].whyNot.root: Expected one of the wrong bins',
    ],
    ['an unclosed backtick', sortWithCard({ text: '`Beet' }), 'cards[1].text: A backtick'],
    ['an unknown key', sortWithCard({ hint: 'Dig.' }), 'cards[1]: Unrecognized key: "hint"'],
  ])('names the file and field of %s in a sort', async (_, data, problem) => {
    expect(await check({ '01-a/sort.ts': exporting(data) })).toEqual([
      expect.stringContaining(`lessons/01-a/sort.ts: ${problem}`),
    ]);
  });

  it.each([
    ['no right option', quizWith(no, { ...no, id: 'never' }), 'questions[0].options: Exactly one'],
    [
      'two right options',
      quizWith(yes, { ...no, right: true }),
      'questions[0].options: Exactly one',
    ],
    [
      'a repeated option id',
      quizWith(yes, { ...no, id: 'yes' }),
      'questions[0].options[1].id: "yes" is used twice',
    ],
    [
      'a repeated question id',
      { ...quiz, questions: [question, question] },
      'questions[1].id: "tomato" is used twice',
    ],
    [
      'an empty explanation',
      quizWith(yes, { ...no, explanation: '' }),
      'questions[0].options[1].explanation: Must not be empty',
    ],
    [
      'an unknown key',
      quizWith(yes, { ...no, correct: false }),
      'questions[0].options[1]: Unrecognized key: "correct"',
    ],
    [
      'an unknown scenario',
      quizWith(yes, { ...no, run: { scenario: 'two-calls', label: 'See' } }),
      'questions[0].options[1].run.scenario: There is no scenario "two-calls"',
    ],
  ])('names the file and field of %s in a checkpoint', async (_, data, problem) => {
    expect(await check({ '01-a/checkpoint.ts': exporting(data) })).toEqual([
      expect.stringContaining(`lessons/01-a/checkpoint.ts: ${problem}`),
    ]);
  });

  it.each([
    [{ scenario: 'two-calls' }, '[1].scenario: There is no scenario "two-calls"'],
    [{ id: 'tomato' }, '[1].id: "tomato" is used twice'],
    [{ options: [foretelling(yes), no] }, '[1].options[1].message: '],
    [{ answers: [{ type: 'alow' }] }, '[1].answers[0].type: '],
    [{ after: { at: 'input', abut: 'x' } }, '[1].after: '],
    [{ after: { at: 'input', occurrence: 0 } }, '[1].after.occurrence: '],
  ])('names the file and field of a prediction with %j', async (fields, problem) => {
    const problems = await check({
      '01-a/predictions.ts': exporting(predictionsWith(fields)),
      '01-a/lesson.mdx': '<Predict set={predictions} id="tomato" />',
    });
    expect(problems).toEqual([expect.stringContaining(`lessons/01-a/predictions.ts: ${problem}`)]);
  });

  it.each([
    ['task.ts', ': hints: ', exporting({ ...task, hints: ['One.'] })],
    ['task.ts', ': kind: ', exporting({ ...task, kind: 'host' })],
    ['checks.ts', ': Every exercise needs this file', undefined],
    ['checks.ts', ': [1].id: "counts" is used twice', `export default [${CHECK}, ${CHECK}];`],
    ['checks.ts', ': [0].judge: ', exporting([{ id: 'counts', title: 'It counts' }])],
    ['starter.ts', ':2: Syntax error', '\nexport default (;'],
    ['starter.ts', ':1: Cannot import', `import '@modelcontextprotocol/client';`],
    ['wrong-answers.ts', ': default export: One must have', exporting([wrong, wrong])],
    [
      'wrong-answers.ts',
      ': [2].failsOn: There is no check "adds". The checks are: counts',
      exporting(wrongAnswersWith({ failsOn: 'adds' })),
    ],
    [
      'wrong-answers.ts',
      ': [2].edits: In the solution, "1" occurs 2 times',
      exporting(wrongAnswersWith({ edits: [['1', '2']] })),
    ],
  ])('reports an exercise’s %s%s', async (name, problem, source) => {
    expect(await check(exerciseIn('01-a', { [name]: source }))).toEqual([
      expect.stringContaining(`lessons/01-a/exercises/count/${name}${problem}`),
    ]);
  });

  it.each([
    ['<Exercise id="count" />', ':3: <Exercise id>: There is no exercise "count"'],
    ['<Exercise />', ':3: <Exercise id>: Write id="…"'],
    ['<Predict set={set} id="pea" />', ':3: <Predict id>: There is no prediction "pea"'],
    ['- Now <Try scenario="cart">see</Try>', ':3: <Try scenario>: There is no scenario "cart"'],
    ['<Recorded\n  scenario="cart"\n/>', ':3: <Recorded scenario>: There is no scenario "cart"'],
    ['<Try scenario="one-call>', ': Could not be read: 3:'],
  ])('names the line of %j in a lesson’s text', async (text, problem) => {
    const problems = await check({ ...exerciseIn('01-a'), '02-b/lesson.mdx': `# B\n\n${text}` });
    expect(problems).toEqual([expect.stringContaining(`lessons/02-b/lesson.mdx${problem}`)]);
  });

  it('knows a picture by the name of its file', async () => {
    const problems = await check({
      '../components/lesson/pictures/subjects/roots.tsx': '',
      '01-a/lesson.mdx': '<Picture id="roots" />\n\n<Picture id="leaves" />',
    });
    expect(problems).toEqual([
      'lessons/01-a/lesson.mdx:3: <Picture id>: There is no picture "leaves". The pictures are: roots',
    ]);
  });

  it('refuses a lesson that opens with an unknown scenario', async () => {
    const walkthrough = { scenario: 'cart' };
    expect(await check({ '01-a/about.ts': exporting({ ...about, walkthrough }) })).toEqual([
      'lessons/01-a/about.ts: walkthrough.scenario: There is no scenario "cart". The scenarios are: one-call',
    ]);
  });

  it('names the lesson and the file, for an excerpt of a file that is not there', async () => {
    const problems = await check({
      '01-a/about.ts': exporting(about),
      '01-a/lesson.mdx': [
        '<Excerpt file="lessons/01-a/about.ts" title="Here" />',
        '<Excerpt file="playground/gone.ts" title="Gone" />',
        '## Seeds',
      ].join('\n\n'),
    });
    expect(problems).toEqual([
      'lessons/01-a/lesson.mdx:3: <Excerpt file>: "Plants" quotes playground/gone.ts, which does not exist',
    ]);
  });

  it.each([
    [
      ['seeds', 'stems'],
      '[1].from: There is no heading "stems". The headings are: seeds, pips, roots',
    ],
    [['pips', 'roots'], '[0].from: The first part must start at "seeds"'],
    [['seeds', 'roots', 'pips'], '[2].from: "pips" must come after "roots" in the text'],
    [['seeds', 'seeds'], '[1].from: "seeds" must come after "seeds" in the text'],
  ])('refuses parts that start at %j', async (headings, problem) => {
    const parts = headings.map((from) => ({ from, title: 'A part' }));
    const problems = await check({
      '01-a/about.ts': exporting({ ...about, parts }),
      '01-a/lesson.mdx': 'Plants grow.\n\n## Seeds\n\n### Pips\n\n## Roots',
    });
    expect(problems).toEqual([`lessons/01-a/about.ts: parts${problem}`]);
  });

  it('refuses two lessons that would share saved code or predictions', async () => {
    const problems = await check({
      ...exerciseIn('01-a'),
      ...exerciseIn('02-b'),
      '01-a/predictions.ts': exporting(predictionsWith({})),
      '02-b/predictions.ts': exporting(predictionsWith({ id: 'bean' })),
    });
    expect(problems).toEqual([
      'lessons/02-b/predictions.ts: [0].id: "tomato" is already used by lessons/01-a/predictions.ts',
      'lessons/02-b/exercises/count: folder name: "count" is already used by lessons/01-a/exercises/count',
    ]);
  });

  it('refuses two lessons that would share saved answers', async () => {
    expect(
      await check({ '01-a/sort.ts': exporting(sort), '02-b/sort.ts': exporting(sort) }),
    ).toEqual(['lessons/02-b/sort.ts: id: "plants" is already used by lessons/01-a/sort.ts']);
  });

  it('reports a file that throws or exports nothing, and carries on', async () => {
    const problems = await check({
      '01-a/sort.ts': 'throw new Error("Broken");',
      '02-b/sort.ts': 'export const sort = {};',
    });
    expect(problems).toEqual([
      'lessons/01-a/sort.ts: Could not be loaded: Error: Broken',
      expect.stringContaining('lessons/02-b/sort.ts: default export: '),
    ]);
  });
});

describe('a case file', () => {
  const outcome = { scenario: 'one-call', after: { at: 'reply' }, text: 'It runs.' };
  const file = {
    title: 'A shed',
    situation: 'You need a spade.',
    packages: { shed: 'shed@latest' },
    remarks: { 'shed/command': { is: 'evidence', why: 'It is not pinned.' } },
    decision: 'restrict',
    control: 'A pin.',
    outcomes: { approve: outcome, restrict: outcome, reject: outcome },
  };
  const checkCase = (fields: object, id = 'shed') =>
    check({
      '01-a/cases/shed.ts': exporting({ ...file, ...fields }),
      '01-a/lesson.mdx': `<Case id="${id}" />`,
    });

  it('is accepted when it is sound, and must exist to be named', async () => {
    expect(await checkCase({})).toEqual([]);
    expect(await checkCase({}, 'barn')).toEqual([
      'lessons/01-a/lesson.mdx:1: <Case id>: There is no case "barn". The cases are: shed',
    ]);
  });

  it.each([
    [{ decision: 'approve' }, 'remarks: A case to approve must have no evidence'],
    [{ remarks: {} }, 'remarks: A case to restrict must have some evidence'],
    [{ control: undefined }, 'control: Say which control would stop the harm'],
    [
      { outcomes: { ...file.outcomes, reject: { ...outcome, scenario: 'none' } } },
      'outcomes.reject.scenario: There is no scenario "none". The scenarios are: one-call',
    ],
  ])('is refused with its field (%#)', async (fields, problem) => {
    expect(await checkCase(fields)).toEqual([`lessons/01-a/cases/shed.ts: ${problem}`]);
  });
});

describe('a debugging case', () => {
  const others = { client: 'No.', configuration: 'No.', 'authorization-server': 'No.' };
  const sound = {
    title: 'No count',
    symptom: 'It is wrong.',
    background: 'It counts.',
    run: { server: 'counter', transport: 'stdio', prompt: 'Count.' },
    first: 'stray',
    culprit: 'server',
    explanation: 'It miscounts.',
    notFirst: { a: 'No.', b: 'No.', c: 'No.' },
    notAtFault: others,
    fix: { summary: 'Count.', file: 'server.ts', edits: [['3', '2']] },
    takeaway: 'Count twice.',
  };
  const checkCase = (fields: object, files = {}) =>
    check({
      '01-a/debugging/count/case.ts': exporting({ ...sound, ...fields }),
      '01-a/debugging/count/server.ts': 'export default 3;',
      '01-a/lesson.mdx': '<DebugCase id="count" />',
      ...files,
    });

  it('is accepted when it is sound', async () => {
    expect(await checkCase({})).toEqual([]);
  });

  it.each([
    [{ notAtFault: { ...others, client: undefined } }, 'notAtFault.client: Explain why'],
    [{ notAtFault: { ...others, server: 'No.' } }, 'notAtFault.server: This party is the answer'],
    [{ first: 'a' }, 'notFirst.a: This message is the answer'],
    [{ notFirst: { a: 'No.' } }, 'notFirst: Explain at least three'],
    [{ run: { ...sound.run, sample: 'tides' } }, 'run.sample: Name a sample or write server.ts'],
    [{ run: { ...sound.run, prompt: undefined } }, 'run.prompt: Give a prompt or write client.ts'],
    [{ fix: { ...sound.fix, file: 'env.json' } }, 'fix.file: The folder has no env.json'],
    [{ fix: { ...sound.fix, edits: [['4', '2']] } }, 'fix.edits: "4" occurs 0 times'],
  ])('is refused with %j', async (fields, problem) => {
    expect(await checkCase(fields)).toEqual([
      expect.stringContaining(`lessons/01-a/debugging/count/case.ts: ${problem}`),
    ]);
  });

  it.each([
    ['debugging/count/env.json', '{ "PORT": 80 }', 'env.json: Invalid input'],
    ['debugging/count/authorization-server.json', '{ "aud": "" }', 'Unrecognized key: "aud"'],
    ['lesson.mdx', '<DebugCase id="sum" />', 'There is no debugging case "sum"'],
  ])('is refused for a faulty %s', async (name, text, problem) => {
    expect(await checkCase({}, { [`01-a/${name}`]: text })).toEqual([
      expect.stringContaining(problem),
    ]);
  });
});
