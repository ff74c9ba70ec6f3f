import type { Check, Trial } from '@/playground/grading/check';
import type { ClientProbe } from '@/playground/grading/client-probe';
import { applyEdits } from '../../../apply-edits';

type Edit = [string, string];

const THEATRE = `import { McpServer } from '@modelcontextprotocol/server';
import * as z from 'zod';

const seats = Number(process.env.SEATS);
let left = seats;

const say = (text) => ({ content: [{ type: 'text', text }] });
const refuse = (text) => ({ ...say(text), isError: true });

export default function createServer() {
  const server = new McpServer({ name: 'theatre', version: '1.0.0' });
  server.registerTool('reserve', { inputSchema: z.object({ count: z.int() }) }, ({ count }) => {
    if (count < 1) return refuse('Reserve at least one seat.');
    if (count > left) return refuse('There are not enough seats.');
    left -= count;
    return { ...say('Seats left: ' + left), structuredContent: { left } };
  });
  return server;
}
`;

const OTHER_WORDS: Edit[] = [
  ['Reserve at least one seat.', 'That is too few.'],
  ['There are not enough seats.', 'That is too many.'],
  ["'Seats left: ' + left", 'JSON.stringify({ left })'],
];

function runTest({ runClient }: Trial, seats: number, edits: Edit[] = []): Promise<ClientProbe> {
  const source = applyEdits(THEATRE, edits);
  const server = { name: 'theatre', sample: 'theatre', source, env: { SEATS: String(seats) } };
  return runClient({ server, input: { seats } });
}

async function expectPass(trial: Trial, seats: number, edits?: Edit[]): Promise<void> {
  const test = await runTest(trial, seats, edits);
  test.request('tools/call');
  test.expectNoThrow(`On a correct server with ${seats} seats`);
}

/** A test that always throws has found nothing, so it must first pass without the fault. */
function catches(id: string, title: string, seats: number, faults: Record<string, Edit>): Check {
  return {
    id,
    title,
    async judge(trial) {
      await expectPass(trial, seats);
      for (const [fault, edit] of Object.entries(faults)) {
        (await runTest(trial, seats, [edit])).expectThrow(`On a server that ${fault}`);
      }
      return `It passed on the correct server, and threw on one that ${Object.keys(faults).join(', and on one that ')}.`;
    },
  };
}

const checks: Check[] = [
  {
    id: 'correct',
    title: 'It passes on a correct server, whatever its size and its words',
    async judge(trial) {
      await expectPass(trial, 5);
      await expectPass(trial, 40, OTHER_WORDS);
      return 'It called `reserve` on two correct servers, and accepted both.';
    },
  },
  catches('counting', 'It fails a server that counts the free seats wrongly', 8, {
    'forgets earlier reservations': ['left -= count', 'left = seats - count'],
  }),
  catches('limit', 'It fails a server whose upper limit is wrong by one seat', 12, {
    'refuses the last free seat': ['count > left', 'count >= left'],
    'sells one seat too many': ['count > left', 'count > left + 1'],
  }),
  catches('too-few', 'It fails a server whose lower limit is wrong by one seat', 6, {
    'accepts a count of 0': ['count < 1', 'count < 0'],
    'refuses a count of 1': ['count < 1', 'count < 2'],
  }),
  catches('refusal', 'It fails a server whose refusal lacks `isError`, or takes seats', 9, {
    'refuses with no `isError`': ['isError: true', 'isError: false'],
    'takes the free seats when it refuses too many': [
      "return refuse('There are not enough seats.');",
      "{ left = 0; return refuse('There are not enough seats.'); }",
    ],
  }),
];

export default checks;
