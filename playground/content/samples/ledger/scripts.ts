import type { Call, Result, Script } from '../../../engine/model/script';
import { parseJson, pickList, pickText } from '../../../protocol/json';
import { excuse } from '../sample';

type Steps<Found> = Generator<Call, Found, Result>;
type Invoice = Partial<{ id: number; customer: string; euros: number; contact: string }>;

class Failed extends Error {}

/** Makes a call, and gives the text of its result. */
function* call(tool: string, input: Call['input']): Steps<string> {
  const result = yield { tool, input };
  if (result.isError) throw new Failed(excuse(result));
  return result.text;
}

/** A link follows the JSON, on a line of its own. */
function read(text: string): unknown {
  return parseJson(text.split('\n')[0] ?? '');
}

function invoicesIn(...place: Parameters<typeof pickList>): Invoice[] {
  return pickList(...place).map((row) => row ?? {});
}

function* findLargest(has: (tool: string) => boolean): Steps<unknown> {
  if (has('overdue_invoices'))
    return invoicesIn(read(yield* call('overdue_invoices', {})), 'invoices')[0];

  // The model knows the operations from its own tools, from a search, or from a skill.
  let known = 'list_invoices get_invoice';
  if (has('search_tools')) known = yield* call('search_tools', { query: 'list get invoice' });
  else if (has('call_tool'))
    known = yield* call('load_skill', { uri: 'skill://invoices/SKILL.md' });
  const [list, get] = [/\blist_\w+/.exec(known)?.[0], /\bget_\w+/.exec(known)?.[0]];
  if (!list || !get) throw new Failed('I found no way to read invoices.');
  if (has('search_tools')) yield* call('get_tool_details', { names: [list, get] });

  if (has('run_code')) {
    const code = `const all = await api.${list}({ status: 'overdue' });
all.sort((a, b) => b.euros - a.euros);
return api.${get}({ id: all[0].id });`;
    return read(yield* call('run_code', { code }));
  }

  const operate = (name: string, input: Call['input']): Steps<string> =>
    has('call_tool') ? call('call_tool', { name, input }) : call(name, input);
  const all = invoicesIn(read(yield* operate(list, { status: 'overdue' })));
  all.sort((a, b) => Number(b.euros) - Number(a.euros));
  return read(yield* operate(get, { id: all[0]?.id }));
}

function script(prompt: string, answer: (has: (tool: string) => boolean) => Steps<string>): Script {
  return {
    prompt,
    needs: ['overdue_invoices'],
    *play(_, has) {
      try {
        return yield* answer(has);
      } catch (error) {
        if (error instanceof Failed) return `I could not find out. ${error.message}`;
        throw error;
      }
    },
  };
}

/** One job, which it does with whichever tools it has: the ledger's, or any of the company's. */
export const largestOverdue = script(
  'Whom do I ask about our largest overdue invoice?',
  function* (has) {
    const { id, customer, euros, contact } = ((yield* findLargest(has)) ?? {}) as Invoice;
    if (!id || !customer || !euros || !contact) throw new Failed('The result is incomplete.');
    return `Write to ${contact}. ${customer} owes €${euros} on invoice ${id}.`;
  },
);

export const eightLargest = script('Add up our eight largest overdue invoices.', function* () {
  const found: Invoice[] = [];
  let cursor: string | undefined;
  do {
    const page = read(yield* call('overdue_invoices', cursor ? { cursor } : {}));
    found.push(...invoicesIn(page, 'invoices'));
    cursor = pickText(page, 'nextCursor');
  } while (cursor && found.length < 8);
  return `They come to €${found.slice(0, 8).reduce((sum, { euros = 0 }) => sum + euros, 0)}.`;
});
