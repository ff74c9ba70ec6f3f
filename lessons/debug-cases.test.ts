import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { claimsIn } from '../playground/analysis/explain/web/claims-in';
import { clueAt } from '../playground/analysis/present/clue-at';
import { isStop } from '../playground/analysis/present/is-stop';
import { checkTrace } from '../playground/analysis/rules/check';
import { record } from '../playground/content/record';
import { readLink, writeLink } from '../playground/files/share/link';
import { share } from '../playground/files/share/shared-run';
import { wireText } from '../playground/trace/wire-text';
import { CULPRIT_IDS } from '../playground/content/cases/culprits';
import { listDebugCases } from './list-debug-cases';
import { readDeck } from './read-deck';
import { recordDebugCase } from './record-debug-case';

/** What the user is told in each run, and the rules that the broken run breaks. */
const OUTCOMES = {
  'slow-forecast': {
    broken: /No forecast .*timed out/,
    fixed: 'Dentist in Bergen. Expect rain.',
    breaks: ['stdio-only-messages'],
  },
  'lost-number': { broken: 'Ada has no phone number', fixed: 'Sent to 555 0142.', breaks: [] },
  'cannot-edit': { broken: 'need a tool like write_page', fixed: 'Saved welcome', breaks: [] },
  'endless-sign-in': { broken: '401 after re-authentication', fixed: 'Added "Buy', breaks: [] },
  'no-umbrellas': {
    broken: 'Missing argument: shelf',
    fixed: 'Köln has 120 umbrellas.',
    breaks: ['tool-name-unique'],
  },
  'short-total': { broken: '€300', fixed: '€450', breaks: [] },
  'no-sign-in-page': { broken: 'Without PKCE', fixed: 'Added "Buy', breaks: [] },
  'wrong-city': {
    broken: 'Lisbon: no answer, Tromsø: 29 °C',
    fixed: 'Lisbon: 29 °C, Tromsø: 8 °C',
    breaks: ['response-id-matches'],
  },
};

/** Whose file the fix changes. */
const OWNERS = {
  'server.ts': 'server',
  'client.ts': 'client',
  'env.json': 'configuration',
  'authorization-server.json': 'authorization-server',
};

function toldToUser({ events }) {
  const isTold = ({ type, what }) => type === 'reply' || type === 'failure' || what === 'return';
  return events.flatMap((event) => (isTold(event) ? (event.text ?? []) : [])).join('\n');
}

/** Every byte and header of each message, but for PKCE's values, which are random in every run. */
function onTheWire({ events }) {
  return events
    .filter(({ type }) => type === 'wire')
    .map((event) =>
      JSON.stringify([event.from, event.request, event.response, wireText(event)]).replace(
        /(code_challenge|code_verifier)=[\w.~%-]+/g,
        '$1',
      ),
    );
}

const listed = await listDebugCases();

it('the lesson shows every case that has a folder, each under its own title', () => {
  const folders = readdirSync(new URL('06-debug-test-ship/debugging', import.meta.url));
  expect(listed.map(({ id }) => id)).toEqual(Object.keys(OUTCOMES));
  expect(folders.sort()).toEqual(Object.keys(OUTCOMES).sort());
  for (const { lesson, heading, title } of listed) {
    expect(lesson.sections.find((each) => each.heading === heading).title).toContain(title);
  }
});

it('each party is at fault in one of the cases that are not extra', async () => {
  const core = listed.filter(({ isExtra }) => !isExtra);
  const files = await Promise.all(core.map(({ id }) => recordDebugCase(id)));
  expect(files.map(({ culprit }) => culprit).sort()).toEqual(CULPRIT_IDS.toSorted());
});

describe.each(Object.entries(OUTCOMES))('%s', (id, outcome) => {
  async function runBoth() {
    const file = await recordDebugCase(id);
    const first = file.suspects.findIndex((suspect) => suspect.id === file.first);
    return { file, first, broken: await record(file.broken), fixed: await record(file.fixed) };
  }

  it('has its symptom, and the fix mends it', async () => {
    const { broken, fixed } = await runBoth();
    expect(toldToUser(broken)).toMatch(outcome.broken);
    expect(toldToUser(broken)).not.toMatch(outcome.fixed);
    expect(toldToUser(fixed)).toMatch(outcome.fixed);
    expect(toldToUser(fixed)).not.toMatch(outcome.broken);
    expect(fixed.events.filter(({ type }) => type === 'failure')).toEqual([]);
    expect(checkTrace(fixed.events)).toEqual([]);
  });

  it('marks the first message at which the two runs differ', async () => {
    const { first, broken, fixed } = await runBoth();
    const mended = onTheWire(fixed);
    expect(onTheWire(broken).findIndex((sent, at) => sent !== mended[at])).toBe(first);
  });

  it('breaks no rule before that message', async () => {
    const { file, first, broken } = await runBoth();
    const findings = checkTrace(broken.events);
    expect(findings.map(({ rule }) => rule.id)).toEqual(outcome.breaks);
    expect(findings.filter(({ position }) => position < file.suspects[first].position)).toEqual([]);
  });

  it('blames the party whose file the fix changes', async () => {
    const { culprit, fix } = await recordDebugCase(id);
    expect(culprit).toBe(OWNERS[fix.file]);
  });

  it('explains the last message, where the trouble shows, unless that is the answer', async () => {
    const { suspects, first, notFirst } = await recordDebugCase(id);
    expect([first, ...Object.keys(notFirst)]).toContain(suspects.at(-1).id);
  });

  it('is put to the room at the end of its run, and the fixed run comes next', async () => {
    const { file, broken } = await runBoth();
    const { parts } = await readDeck(listed.find((each) => each.id === id).lesson);
    const at = parts.findIndex(({ scenario }) => scenario === file.broken.id);
    const { question } = parts[at].puzzle;

    expect(isStop(broken, broken.length - 1, question)).toBe(true);
    expect(question.options.filter(({ right }) => right)).toMatchObject([{ id: file.first }]);
    expect(question.options).toHaveLength(4);
    expect(parts[at + 1].given).toMatchObject({ ...file.fixed, summary: expect.any(String) });
  });
});

it('a decoded token shows the audience that it was issued for', async () => {
  const { broken, fixed } = await recordDebugCase('endless-sign-in');
  const audiences = async (scenario) => [
    ...new Set((await record(scenario)).events.flatMap((event) => claimsIn(event)?.aud ?? [])),
  ];
  expect(await audiences(broken)).toEqual(['https://api.accounts.example']);
  expect(await audiences(fixed)).toEqual(['https://todos.example/mcp']);
});

it.each([
  ['endless-sign-in', 'oauth:token', '`aud: https://api.accounts.example`'],
  ['no-umbrellas', 'result:tools/list', 'Tools: `count_stock`, `count_stock`'],
  ['slow-forecast', 'result:tools/list', 'Tools: `next_appointment`, `forecast`'],
  ['cannot-edit', 'connect', '`WIKI_SPACE=office`'],
  ['no-sign-in-page', 'connect', '`ORIGIN=https://staging.todos.example`'],
])('in %s, the slide of %s shows the room %s', async (id, step, clue) => {
  const { broken, suspects } = await recordDebugCase(id);
  const trace = await record(broken);
  const position =
    step === 'connect'
      ? trace.events.findIndex(({ type }) => type === step)
      : suspects.find((suspect) => suspect.id === step).position;
  expect(clueAt(broken, trace, position)).toContain(clue);
  expect(clueAt(broken, trace, suspects[0].position)).toBeUndefined();
});

it('a link keeps the authorization server’s settings', async () => {
  const { broken: scenario } = await recordDebugCase('endless-sign-in');
  const recorded = await record(scenario);
  const trace = { length: recorded.length, unmasked: () => recorded };
  const link = await writeLink(share({ scenario, trace, decisions: [], cursor: 1 }));
  expect((await readLink(link)).scenario.authorizationServer).toEqual({
    audience: 'https://api.accounts.example',
  });
});
