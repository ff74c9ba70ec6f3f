import * as z from 'zod';
import { DECK_FORMAT, deckSchema, type Part } from '@/playground/files/deck/schema';
import { parseJson } from '@/playground/protocol/json';

const KEY = 'building-with-mcp/presented-file';

/** A log or a trace is kept as a deck of one recording. Either way it has been masked. */
const keptFileSchema = z.object({
  version: z.literal(1),
  id: z.string(),
  deck: deckSchema,
  isLog: z.boolean(),
});

type KeptFile = Pick<z.infer<typeof keptFileSchema>, 'deck' | 'isLog'> & { remark?: string };

const opened = new Map<string, KeptFile>();

/**
 * Keeps a file for Back and Forward, and the latest for a reload too. Session storage belongs to
 * one tab and goes with it. Returns the address that presents the file.
 */
export function keepFile({ deck, isLog }: KeptFile, remarks: string[] = []): string {
  const id = crypto.getRandomValues(new Uint32Array(1)).join('');
  const said = [...remarks];
  try {
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify({ version: 1, id, deck, isLog }));
  } catch {
    said.push('The browser has no room to keep this file, so after a reload, open it again.');
  }
  opened.set(id, { deck, isLog, remark: said.join(' ') });
  return `/present/#file=${id}`;
}

export function keepRecording(part: Part, remarks?: string[]): string {
  const title = part.title ?? '';
  return keepFile(
    { deck: { format: DECK_FORMAT, version: 1, title, parts: [part] }, isLog: true },
    remarks,
  );
}

export function keptFile(id: string): KeptFile | undefined {
  if (opened.has(id)) return opened.get(id);
  try {
    const { data } = keptFileSchema.safeParse(parseJson(sessionStorage.getItem(KEY) ?? ''));
    return data?.id === id ? data : undefined;
  } catch {
    // The browser blocks storage.
    return undefined;
  }
}
