import { expect, it } from 'vitest';
import { eventsOf, lastReply, messages, played, scenario, topics } from '../../testing/runs';

it.each([
  ['call-timeout', 'The backup did not finish.', 60_000],
  ['call-other-replica', 'Backed up photos, notes, music.', 75_000],
  ['task-undeclared', 'It is ready: Tides (1080p).mp4', 12_000],
])('%s ends with no task, when the lesson says', async (id, reply, time) => {
  const run = await played(scenario(id));
  expect(lastReply(run)).toContain(reply);
  expect(eventsOf(run, 'tool-result')).toMatchObject([{ time }]);
  expect(topics(run)).not.toContain('tasks:created');
});

it.each([
  ['task-later', 'It is ready: Tides (1080p).mp4', []],
  ['task-expired', 'There is no film.', [-32602]],
])('%s ends as the lesson says, once the clock has moved', async (id, reply, errors) => {
  const run = await played(scenario(id));
  expect(eventsOf(run, 'change')).toMatchObject([{ what: 'clock' }]);
  expect(lastReply(run)).toContain(reply);
  expect(messages(run, 'server').flatMap(({ error }) => error?.code ?? [])).toEqual(errors);
});
