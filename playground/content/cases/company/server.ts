// One made-up company's API, offered in four ways. OPERATIONS sets its size, and STRATEGY the way.
// The `code` way runs the model's JavaScript, so this file is for the playground's sandbox alone.
import { McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import { SkillsExtension, memorySkillFiles } from '@modelcontextprotocol/server/ext/skills';
import * as z from 'zod';

const { OPERATIONS = '50', STRATEGY = 'list' } = process.env;

// The API: five operations for each of up to a hundred kinds of record.

const NOUNS = 'invoice order ticket contract shipment quote refund project booking payment';
const TEAMS = 'supplier partner export retail online rental repair training event';
const CUSTOMERS = 'Alder Birch Cedar Elm Hazel Larch Maple Oak Pine Rowan Willow'.split(' ');

const fields = {
  customer: z.string().describe('The name of the customer, as it is written on the account.'),
  euros: z.number().positive().describe('The amount in euros, with tax.'),
  status: z.enum(['paid', 'open', 'overdue']).describe('Where the record stands today.'),
  contact: z.string().describe('The email address of the person who deals with it.'),
};
const id = z.number().int().describe('The id of the record, as the list gives it.');

type Row = z.infer<z.ZodObject<typeof fields>> & { id: number };

interface Operation {
  name: string;
  description: string;
  inputSchema: z.ZodObject;
  run: (input: unknown) => unknown;
}

function operation<Schema extends z.ZodObject>(
  name: string,
  description: string,
  inputSchema: Schema,
  run: (input: z.infer<Schema>) => unknown,
): Operation {
  return { name, description, inputSchema, run: (input) => run(inputSchema.parse(input)) };
}

const Filter = z.object({ status: fields.status.optional() });
const Key = z.object({ id });
const Draft = z.object(fields);
const Change = Draft.partial().extend({ id });

function operationsOn(kind: string): Operation[] {
  const name = kind.replace(' ', '_');
  let nextId = 1000;
  const rows = new Map<number, Row>();
  function add(draft: Omit<Row, 'id'>): Row {
    const row = { id: nextId++, ...draft };
    rows.set(row.id, row);
    return row;
  }
  function find(key: number): Row {
    const row = rows.get(key);
    if (!row) throw new Error(`There is no ${kind} ${key}.`);
    return row;
  }

  for (let n = 0; n < 180; n++) {
    const tree = CUSTOMERS[n % CUSTOMERS.length] ?? '';
    add({
      customer: `${tree} Trading`,
      euros: 200 + ((n * n * 37 + n * 101) % 9000),
      status: (['paid', 'open', 'overdue'] as const)[n % 3] ?? 'paid',
      contact: `accounts@${tree.toLowerCase()}.example`,
    });
  }

  return [
    operation(`list_${name}s`, `List the ${kind}s. It leaves out their contacts.`, Filter, (by) =>
      [...rows.values()]
        .filter(({ status }) => status === (by.status ?? status))
        .map((row) => ({ ...row, contact: undefined })),
    ),
    operation(`get_${name}`, `Get one ${kind}. It has every field, with the contact.`, Key, (key) =>
      find(key.id),
    ),
    operation(`create_${name}`, `Create a new ${kind}. It returns the record.`, Draft, add),
    operation(`update_${name}`, `Update one ${kind}. Other fields stay.`, Change, (change) =>
      Object.assign(find(change.id), change),
    ),
    operation(`delete_${name}`, `Delete one ${kind}. This cannot be undone.`, Key, (key) => ({
      deleted: rows.delete(find(key.id).id),
    })),
  ];
}

const kinds = ['', ...TEAMS.split(' ')]
  .flatMap((team) => NOUNS.split(' ').map((noun) => `${team} ${noun}`.trim()))
  .slice(0, Number(OPERATIONS) / 5)
  .map((kind) => ({ kind, operations: operationsOn(kind) }));
const api = new Map(kinds.flatMap(({ operations }) => operations.map((each) => [each.name, each])));

function named(name: string): Operation {
  const found = api.get(name);
  if (!found) throw new Error(`There is no operation named ${name}.`);
  return found;
}

function detailsOf({ name, description, inputSchema }: Operation): object {
  return { name, description, inputSchema: z.toJSONSchema(inputSchema, { io: 'input' }) };
}

function say(value: unknown): CallToolResult {
  return { content: [{ type: 'text', text: JSON.stringify(value ?? null) }] };
}

// The tools from which the four ways are made.

function addEveryOperation(server: McpServer): void {
  for (const { name, description, inputSchema, run } of api.values()) {
    server.registerTool(name, { description, inputSchema }, (input) => say(run(input)));
  }
}

function addSearch(server: McpServer): void {
  server.registerTool(
    'search_tools',
    {
      description: 'Search the company’s API by keywords. Returns up to five operations.',
      inputSchema: z.object({ query: z.string() }),
    },
    ({ query }) => {
      const words = query.toLowerCase().match(/\w+/g) ?? [];
      const scored = [...api.values()].map(({ name, description }) => ({
        found: { name, description },
        score: words.filter((word) => name.includes(word)).length,
      }));
      const best = scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
      return say(best.slice(0, 5).map(({ found }) => found));
    },
  );
  server.registerTool(
    'get_tool_details',
    {
      description: 'Get the arguments of some operations.',
      inputSchema: z.object({ names: z.array(z.string()) }),
    },
    ({ names }) => say(names.map(named).map(detailsOf)),
  );
}

function addCall(server: McpServer): void {
  server.registerTool(
    'call_tool',
    {
      description: 'Call one operation of the company’s API.',
      inputSchema: z.object({ name: z.string(), input: z.record(z.string(), z.unknown()) }),
    },
    ({ name, input }) => say(named(name).run(input)),
  );
}

// Only a web worker has this function, so the tool fails anywhere but in the sandbox.
declare function importScripts(url: string): void;

function addCode(server: McpServer): void {
  const functions = Object.fromEntries([...api.values()].map(({ name, run }) => [name, run]));
  server.registerTool(
    'run_code',
    {
      description:
        'Run the body of an async JavaScript function, and get what it returns. Call an operation as api.NAME(input).',
      inputSchema: z.object({ code: z.string() }),
    },
    async ({ code }) => {
      const script = `self.modelCode = async (api) => {${code}\n};`;
      importScripts(`data:text/javascript;charset=utf-8,${encodeURIComponent(script)}`);
      const { modelCode } = globalThis as unknown as { modelCode: (api: object) => unknown };
      return say(await modelCode(functions));
    },
  );
}

/** One skill for each kind of record. */
function loadSkills(): Promise<SkillsExtension> {
  const files = kinds.map(({ kind, operations }): [string, string] => {
    const name = `${kind.replace(' ', '-')}s`;
    const lines = operations.map(({ name, description, inputSchema }) => {
      return `- ${name}(${Object.keys(inputSchema.shape).join(', ')}): ${description}`;
    });
    const text = `---
name: ${name}
description: Find or change ${kind}s.
---

Pass one of these names to call_tool. A status is paid, open or overdue.

${lines.join('\n')}

To learn whom to write to, find the ${kind} in the list, and then get it by its id.
`;
    return [`${name}/SKILL.md`, text];
  });
  return SkillsExtension.load(memorySkillFiles(Object.fromEntries(files)), { strict: true });
}

const WAYS = new Map([
  ['list', [addEveryOperation]],
  ['search', [addSearch, addCall]],
  ['code', [addSearch, addCode]],
  ['skill', [addCall]],
]);
const extensions = STRATEGY === 'skill' ? [await loadSkills()] : [];

export default function createServer(): McpServer {
  const server = new McpServer({ name: 'company', version: '1.0.0' }, { extensions });
  for (const addTools of WAYS.get(STRATEGY) ?? []) addTools(server);
  return server;
}
