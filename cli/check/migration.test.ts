import { expect, it } from 'vitest';
import { checkLive } from '../testing/check';
import { sample, serving } from '../testing/live-runs';

const TICKETS = ['--', ...sample('tickets-sdk1.mjs')];
const calling = (...calls) => calls.flatMap((call) => ['--call', call]);
const summaryOf = ({ migration }) =>
  migration.map(({ id, status, used, evidence }) => [id, status, used, evidence]);

// notes.py is in the slow suite.
it('tickets-sdk1.mjs gets its list, live and from its trace', async () => {
  const calls = calling('use_project={"name":"a"}', 'close_ticket={"id":1}', 'list roots!');
  const report = await checkLive('--migration', ...calls, ...TICKETS);
  const logged = 'During `tools/call use_project`, the server sent `notifications/message`.';
  const roots = 'During `tools/call list roots!`, the server sent `roots/list`.';
  const elicited = 'During `tools/call close_ticket`, the server sent `elicitation/create`.';

  expect(summaryOf(report)).toEqual([
    ['handshake', 'removed', true, 'The server answered `initialize` with `2025-11-25`.'],
    ['server-requests', 'removed', true, `${elicited} ${roots}`],
    ['list-changes', 'removed', false, 'The server declared `tools.listChanged`.'],
    ['log-level', 'removed', true, logged],
    ['result-fields', 'required', true, expect.stringMatching(/`resultType`.*`ttlMs`/)],
    ['logging', 'deprecated', true, `The server declared \`logging\`. ${logged}`],
    ['roots', 'deprecated', true, roots],
  ]);
  const { steps, change, link } = report.migration[1];
  expect(steps.map((step) => report.events[step - 1].message.method)).toEqual([
    'elicitation/create',
    'roots/list',
  ]);
  expect(link).toBe('http://127.0.0.1:4726/playground/?scenario=ferry-ticket&at=input-required');
  for (const words of [`Seen at step ${steps[0]}: ${elicited}`, change, link]) {
    expect(report.text).toContain(words);
  }
  // The command's client does not declare roots.
  expect(report.findings).toContainEqual(
    expect.objectContaining({ rule: 'input-request-declared', level: 'MUST', step: steps[1] }),
  );
});

it('names the tools that were not called, and the state that traffic cannot show', async () => {
  const { text, unseen } = await checkLive(
    '--migration',
    ...calling('use_project={"name":"a"}'),
    ...TICKETS,
  );
  expect(text).toContain('not called: `close_ticket`, `list roots!`.');
  expect(unseen[0].message).toMatch(/^State kept per connection/);
});

it('a session and a resumed stream are listed, and fail nothing', async () => {
  const url = `http://127.0.0.1:${await serving('http-modes.mjs')}/old-poll`;
  const report = await checkLive('--strict', '--call', 't', '--url', url);
  expect(report.code).toBe(0);
  expect(report.migration.map(({ id }) => id)).toEqual([
    'handshake',
    'session',
    'resumption',
    'result-fields',
    'request-headers',
  ]);
  expect(report.text).toMatch(/REMOVED {2}The handshake.*\n {2}REMOVED.*\(session\)/);
  expect(report.text).toContain('Add --migration');
  expect(report.text).not.toContain('SESSION-7f3a9c1e');
});

it('a server that speaks both eras gets no list', async () => {
  const { migration, text } = await checkLive('--', ...sample('sdk-2.mjs'));
  expect(migration).toEqual([]);
  expect(text).not.toContain('must change');
});
