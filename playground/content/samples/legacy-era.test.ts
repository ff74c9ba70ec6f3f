import { describe, expect, it } from 'vitest';
import { explainStep } from '../../analysis/explain/explain-step';
import { eventsOf, lastReply, messages, play, scenario, TRANSPORTS } from '../../testing/runs';
import { ask, call, tour } from '../../testing/tours';
import { SCENARIOS } from '../scenarios';

function inOldEra(id, transport) {
  const { servers, client } = scenario(id);
  return scenario(id, {
    transport,
    servers: servers.map((server) => ({ ...server, era: 'legacy' })),
    client: { ...client, era: 'legacy' },
  });
}

describe.each(TRANSPORTS)('served as 2025-11-25 over %s', (transport) => {
  // A scenario's moves may be meant to make it fail, and so may the length of its call.
  it.each(SCENARIOS.filter(({ id, moves }) => !moves && id !== 'call-timeout'))(
    '$id runs to its end',
    async ({ id, prompt }) => {
      const run = await play(inOldEra(id, transport));
      expect(messages(run)[0].method).toBe('initialize');
      expect(eventsOf(run, 'failure')).toEqual([]);
      expect(eventsOf(run, 'reply')).toHaveLength(prompt ? 1 : 0);
    },
  );

  it('asks its question in a request of its own', async () => {
    const run = await play(inOldEra('one-call', transport));
    expect(messages(run, 'server').map(({ method }) => method)).toContain('elicitation/create');
    expect(lastReply(run)).toContain('booked for Friday at 19:30');
  });

  it('reports a change to a resource only while the client is subscribed', async () => {
    const uri = 'wiki://pages/wifi';
    const write = call('wiki', 'write_page', { page: 'wifi', text: 'Ask at the desk.' });
    const [subscribe, unsubscribe] = ['subscribe', 'unsubscribe'].map((verb) =>
      ask('wiki', `resources/${verb}`, { uri }),
    );
    const run = await play(inOldEra('sample-wiki', transport), [
      write,
      subscribe,
      write,
      unsubscribe,
      write,
    ]);
    expect(messages(run, 'server').filter(({ method }) => method)).toMatchObject([
      { method: 'notifications/resources/updated', params: { uri } },
    ]);
  });
});

it('keeps a session over HTTP, which another replica does not know', async () => {
  const add = call('tally', 'add_to_tally');
  const run = await tour('tally', 'http', [add, { type: 'reroute', server: 'tally' }, add]);

  const sessions = eventsOf(run, 'wire').flatMap(
    ({ request, response }) => (request ?? response)?.headers['mcp-session-id'] ?? [],
  );
  expect(new Set(sessions).size).toBe(1);
  expect(run.trace.events.map((event, at) => explainStep(run.trace, event, at).title)).toEqual(
    expect.arrayContaining([
      'The server starts a session',
      'The client opens a standing stream',
      'The standing stream is open',
      'The session is gone',
    ]),
  );
});
