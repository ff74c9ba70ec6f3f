import { expect, it } from 'vitest';
import { checkTrace } from '../../analysis/rules/check';
import sources from '../../generated/sources';
import { eventsOf, messages, play, playThrough, scenario } from '../../testing/runs';
import { submit, toolTexts, tour, TOURS } from '../../testing/tours';
import { LIMITS } from '../../trace/limits';
import { GALLERY } from '.';

/** The rules that each sample breaks, and the fix that its comment gives. */
const BROKEN = {
  chatty: { breaks: ['stdio-only-messages'], fix: ['console.log(', 'console.error('] },
  terse: {
    breaks: ['cache-hints-present', 'result-type-present'],
    fix: [/if \('\w+' in result\).*/g, ''],
  },
  misfit: { breaks: ['structured-content-fits'], fix: ["'21.5 degrees'", '21.5'] },
  mixup: { breaks: ['response-id-matches'], fix: ['Number(id) + 100', 'id'] },
  goldfish: {
    breaks: ['task-found-at-once'],
    fix: [/(export default.*?)( {2}const store = .*?\n)/s, '$2$1'],
  },
  kiosk: {
    breaks: ['view-text-fallback', 'view-resource-type'],
    fix: [
      /content: \[\]|'text\/html'/g,
      (fault) =>
        fault.startsWith('content') ? "content: [{ type: 'text', text: '€4' }]" : 'VIEW_TYPE',
    ],
    results: 2,
  },
  outdated: {
    breaks: ['skill-file-matches'],
    fix: ["'SKILL.md': original", "'SKILL.md': edited"],
  },
  nag: { breaks: [], fix: ["'confirmation'", "'confirm'"] },
  quitter: {
    breaks: [],
    fix: ['process.exit(1)', "return { content: [{ type: 'text', text }], isError: true }"],
  },
};

/** These go wrong only when a retry is interfered with: see scenarios/state.test.ts. */
const UNSOUND_STATE = ['gullible', 'forgetful'];

const NAMES = GALLERY.filter(({ name, isBroken }) => isBroken && !UNSOUND_STATE.includes(name)).map(
  ({ name }) => name,
);

function brokenRules(run) {
  const musts = checkTrace(run.trace.events).filter(({ rule }) => rule.level === 'MUST');
  return [...new Set(musts.map(({ rule }) => rule.id))];
}

it.each(NAMES.filter((name) => BROKEN[name].breaks.length > 0))(
  '%s is caught by the rules',
  async (name) => {
    expect(brokenRules(await tour(name, 'stdio'))).toEqual(BROKEN[name].breaks);
  },
);

it('nag asks until the host gives up', async () => {
  const run = await tour('nag', 'stdio');
  await playThrough(run, Array(LIMITS.inputRounds - 1).fill(submit({ sure: true })));
  expect(eventsOf(run, 'failure')).toMatchObject([{ text: expect.stringContaining('10 rounds') }]);
});

it('quitter exits with the call unanswered', async () => {
  const run = await tour('quitter', 'stdio');
  expect(eventsOf(run, 'exit')).toMatchObject([{ code: 1 }]);
  expect(eventsOf(run, 'failure')).toMatchObject([{ remedy: 'restart' }]);
});

it('gullible charges a fare that it never quoted', async () => {
  const run = await tour('gullible', 'stdio');
  expect(toolTexts(run)).toEqual(['Sold: a deck seat to Stavanger, €1.']);
});

it('forgetful refuses a retry that reaches its other replica', async () => {
  const run = await tour('forgetful', 'http');
  expect(toolTexts(run)).toEqual([]);
  expect(messages(run, 'server').at(-1).error.code).toBe(-32602);
});

it.each(NAMES)('%s is mended by the fix in its comment', async (name) => {
  const source = sources[name].replace(...BROKEN[name].fix);
  const servers = [{ ...scenario(`sample-${name}`).servers[0], source }];
  const run = await play(scenario(`sample-${name}`, { servers }), TOURS[name]);

  expect(toolTexts(run)).toHaveLength(BROKEN[name].results ?? 1);
  expect(eventsOf(run, 'failure')).toEqual([]);
  expect(brokenRules(run)).toEqual([]);
});
