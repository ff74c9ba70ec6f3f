import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { pictureOf } from '../../analysis/diagram/picture';
import { writeMermaid } from '../../analysis/diagram/write-mermaid';
import { writeSvg } from '../../analysis/diagram/write-svg';
import { explainStep } from '../../analysis/explain/explain-step';
import { skillsInContext } from '../../analysis/explain/extensions/skills/in-context';
import { isMoment } from '../../analysis/explain/step';
import { positionOf, stepAt } from '../../analysis/explain/step-of';
import { exhibitOf } from '../../analysis/present/exhibit-of';
import { checkTrace } from '../../analysis/rules/check';
import { PROVIDER_NAMES } from '../../engine/model/real/testing/providers';
import { talkTo } from '../../engine/model/real/testing/talk';
import { Follower } from '../../engine/player/follower';
import { advance } from '../../engine/run/advance';
import { importTrace } from '../../files/import/import-trace';
import { readLink } from '../../files/share/link';
import { asShared, scenarioOf } from '../../files/share/shared-run';
import { writeTraceFile } from '../../files/share/trace-file';
import {
  eventsOf,
  lastReply,
  messages,
  play,
  played,
  scenario,
  start,
  topics,
  TRANSPORTS,
} from '../../testing/runs';
import { sourceOf } from '../source-of';
import { SKILLS } from './skills';

const MAIN = 'load-a-skill';
const URI = 'skill://claim-expenses/SKILL.md';

describe.each(TRANSPORTS)('over %s', (transport) => {
  it('claims what the skill allows, and breaks no rule', async () => {
    const run = await played(scenario(MAIN, { transport }));
    expect(lastReply(run)).toMatch(/€35 for dinner.*you pay the rest/);
    expect(JSON.stringify(messages(run))).not.toContain('Take the train');
    expect(checkTrace(run.trace.events)).toEqual([]);
  });

  it('keeps a file that does not match from the model, and blames the server', async () => {
    const run = await played(scenario('skill-mismatch', { transport }));
    expect(lastReply(run)).toMatch(/^I did not water it.*does not match/);
    expect(JSON.stringify(eventsOf(run, 'tool-result'))).not.toContain('minutes');
    expect(checkTrace(run.trace.events)).toMatchObject([
      {
        rule: { id: 'skill-file-matches' },
        position: positionOf(run.trace, { at: 'result:skills/get' }),
      },
    ]);
  });
});

it('follows the skill as the server has it', async () => {
  const [spec] = scenario(MAIN).servers;
  const source = sourceOf(spec).replace('€35', '€50');
  const run = await play(scenario(MAIN, { servers: [{ ...spec, source }] }));
  expect(lastReply(run)).toBe('Filed a claim of €42 for dinner.');
});

it('counts a file as the model’s only from its result on', async () => {
  const { trace } = await played(scenario(MAIN));
  const checked = positionOf(trace, { at: 'skills:verified' });
  const filesAfter = (position) => skillsInContext(trace.events.slice(0, position + 1)).files;
  expect(filesAfter(checked)).toEqual([]);
  expect(filesAfter(checked + 1)).toMatchObject([{ file: URI }]);
});

it.each(SKILLS)(
  'has a step for each note of $id, and words and a slide for each step',
  async (each) => {
    const { trace } = await played(each);
    const steps = trace.events.map((_, position) => stepAt(trace, position));
    expect(each.notes.filter((note) => !steps.some((step) => isMoment(step, note)))).toEqual([]);
    for (const [position, event] of trace.events.entries()) {
      expect(explainStep(trace, event, position).text).not.toMatch(
        /is not a method|Its id matches/,
      );
      if (event.type !== 'outcome')
        expect(exhibitOf(each, trace, position, { rows: 10, columns: 72 })).toBeDefined();
    }
  },
);

it('is exported whole, as a trace and as a diagram', async () => {
  const run = await played(scenario('skill-mismatch'));
  expect(importTrace(writeTraceFile(run.masked.trace)).events).toEqual(run.trace.events);
  const picture = pictureOf('Skills', ['outdated'], run.masked.trace);
  for (const text of [writeSvg(picture), writeMermaid(picture)])
    expect(text).toMatch(/skills\/list.*mismatch.*skills\/get/s);
});

it('takes the same decisions to the other transport', async () => {
  const leader = await play(scenario(MAIN), [{ type: 'allow' }, { type: 'deny' }]);
  const run = await start(scenario(MAIN, { transport: 'http' }));
  await advance(run, new Follower(leader, leader.decisions));
  expect(topics(run)).toEqual(topics(leader));
  expect(lastReply(run)).toBe('I filed no claim. You denied the call.');
});

it('opens a link of version 1, and its run goes as it did', async () => {
  const file = new URL('../../files/share/testing/version-1-skills.json', import.meta.url);
  const { link, steps, reply } = JSON.parse(readFileSync(file, 'utf8'));
  const shared = await readLink(link);
  const run = await start(scenarioOf(shared));
  await advance(run, asShared(shared));
  expect([topics(run).join(' '), lastReply(run)]).toEqual([steps, reply]);
});

it.each(PROVIDER_NAMES)('sends %s each stage only once it has asked for it', async (name) => {
  const turns = [
    { calls: [['expenses__load_skill', { uri: URI }]] },
    { calls: [['expenses__read_skill_file', { uri: URI, path: 'references/limits.md' }]] },
  ];
  const { ask, received } = await talkTo(name, turns, {
    scenario: scenario(MAIN, { prompt: undefined }),
  });
  expect((await ask()).text).toContain('€35');

  const stages = received
    .slice(-3)
    .map((request) =>
      ['Claim back money', 'whichever is lower', '€35', 'Take the train'].map((text) =>
        JSON.stringify(request).includes(text),
      ),
    );
  expect(stages).toEqual([
    [true, false, false, false],
    [true, true, false, false],
    [true, true, true, false],
  ]);
});
