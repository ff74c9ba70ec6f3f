import fc from 'fast-check';
import { expect } from 'vitest';
import { call } from './inline-server';

export const SERVER = {
  call: `if (input.stream) for (const step of [1, 2]) { await progress(step); await sleep(1000); }
         if (!input.ask || mcpReq.inputResponses) return text(String(Math.random()));
         const requestedSchema = { type: 'object', properties: {} };
         return inputRequired({ inputRequests: { a: inputRequired.elicit({ message: '?', requestedSchema }) } });`,
};

const server = 'test';
export const USES = [
  call(),
  call({ stream: true }),
  call({ ask: true }),
  { type: 'request', server, method: 'tools/list', params: {} },
  {
    type: 'request',
    server,
    method: 'subscriptions/listen',
    params: { notifications: { toolsListChanged: true } },
  },
  { type: 'prompt', text: 'Hello', model: 'learner' },
  { type: 'model-call', name: 'test__work', arguments: { ask: true } },
  { type: 'allow' },
  { type: 'submit', content: {} },
];
export const MISCHIEF = [
  { type: 'drop' },
  { type: 'duplicate' },
  { type: 'cut' },
  { type: 'edit', text: 'one\n\ntwo' },
  { type: 'edit', message: [{ path: ['id'], value: 1 }] },
  { type: 'edit', message: [{ path: ['result'], value: null }] },
  { type: 'edit', headers: [{ path: ['content-type'], value: 'text/event-stream' }] },
  { type: 'send-raw', server, text: '{"jsonrpc":"2.0","id":1,"method":"tools/list"}' },
  { type: 'cancel-request' },
  { type: 'move-clock', by: 70_000 },
];
export const CHANGES = ['restart', 'restart-client', 'kill', 'reroute', 'remove-server'].map(
  (type) => ({
    type,
    server,
  }),
);

const REFUSAL =
  /^(No open question|No message is held|Only an HTTP|An HTTP request|A stream cannot|This step has only|That request is no|Replicas need|The host has no server|test has not been)/;

export const moves = fc.array(
  fc.record({
    steps: fc.nat(4),
    decision: fc.oneof(
      { weight: 8, arbitrary: fc.constantFrom(...USES) },
      { weight: 10, arbitrary: fc.constantFrom(...MISCHIEF) },
      { weight: 1, arbitrary: fc.constantFrom(...CHANGES) },
    ),
  }),
  { minLength: 30, maxLength: 30 },
);

/** Takes some steps before each decision. One that the run refuses must leave no event. */
export async function makeMoves(run, sequence) {
  for (const { steps, decision } of sequence) {
    for (let step = 0; step < steps; step++) await run.step();
    const length = run.trace.length;
    const refusal = await run.decide(decision).catch((error) => error);
    if (refusal) expect(refusal.message).toMatch(REFUSAL);
    expect(run.trace.length).toBe(refusal ? length : length + 1);
  }
}
