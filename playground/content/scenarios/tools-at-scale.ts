import type { Scenario } from '../../trace/scenario';
import type { ServerSpec } from '../../trace/server-spec';
import { caseServer } from '../cases/case';
import { eightLargest, largestOverdue } from '../samples/ledger/scripts';
import { tides } from '../samples/tides/sample';

export const STRATEGIES = ['list', 'search', 'code', 'skill'] as const;
export type Strategy = (typeof STRATEGIES)[number];

function company(STRATEGY: Strategy, operations = 50): ServerSpec {
  const server = caseServer('company', { env: { STRATEGY, OPERATIONS: String(operations) } });
  return STRATEGY === 'skill' ? { ...server, extensions: ['skills'] } : server;
}

const WORDS: Record<Strategy, Pick<Scenario, 'title' | 'summary' | 'notes'>> = {
  list: {
    title: 'Every operation is a tool',
    summary: 'The model gets all the definitions, and then reads a long list.',
    notes: [
      {
        at: 'reply',
        say: 'Every turn carried all the definitions, and two turns carried the list.',
      },
    ],
  },
  search: {
    title: 'Search, then load',
    summary: 'The model searches for the operations that it needs.',
    notes: [{ at: 'tool-call', about: 'call_tool', say: 'The operation is only an argument.' }],
  },
  code: {
    title: 'Code mode',
    summary: 'The model writes code, and reads only what the code returns.',
    notes: [{ at: 'tool-call', about: 'run_code', say: 'The `code` calls two operations.' }],
  },
  skill: {
    title: 'A skill in place of definitions',
    summary: 'A skill tells the model which operations to call.',
    notes: [{ at: 'tool-result', about: 'load_skill', say: 'No other skill is read.' }],
  },
};

/** The same job, done with one strategy on an API of this many operations. */
export function scaleScenario(strategy: Strategy, operations?: number): Scenario {
  return {
    id: `scale-${strategy}`,
    ...WORDS[strategy],
    servers: [company(strategy, operations)],
    transport: 'stdio',
    prompt: largestOverdue.prompt,
    closingSlide: 'tokens',
  };
}

const ledger = { name: 'ledger', sample: 'ledger' };

export const TOOLS_AT_SCALE: readonly Scenario[] = [
  {
    id: 'unused-server',
    title: 'A server that is never called',
    summary: 'You ask about the tide, while a server with 50 tools is connected too.',
    servers: [{ name: 'tides', sample: 'tides' }, company('list')],
    transport: 'stdio',
    prompt: tides.script.prompt,
    closingSlide: 'tokens',
    notes: [{ at: 'reply', say: 'Almost all the tokens were definitions from `company`.' }],
  },
  {
    id: 'one-tool-one-job',
    title: 'One tool for one job',
    summary: 'The server sorts the invoices, so one call is enough.',
    servers: [ledger],
    transport: 'stdio',
    prompt: largestOverdue.prompt,
    closingSlide: 'tokens',
    notes: [],
  },
  {
    id: 'paged-result',
    title: 'A result in pages, with a link',
    summary: 'The model needs eight invoices, and a page has five.',
    servers: [ledger],
    transport: 'stdio',
    prompt: eightLargest.prompt,
    closingSlide: 'tokens',
    notes: [{ at: 'result:tools/call', say: 'The `resource_link` holds no invoices.' }],
  },
  ...STRATEGIES.map((strategy) => scaleScenario(strategy)),
  {
    id: 'review-a-skill',
    title: 'A skill to review',
    summary: 'Its tool is harmless. Under Use, press Review this server.',
    servers: [{ ...caseServer('minutes'), extensions: ['skills'] }],
    transport: 'stdio',
    notes: [],
    isOpenEnded: true,
  },
];
