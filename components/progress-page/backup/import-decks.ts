import { decksStore, importDeck } from '@/components/decks/saved-decks';
import { IN_BROWSER } from '@/components/playground/in-browser';
import type { Report } from '@/components/ui/ReportNotice';
import { count } from '@/playground/analysis/explain/phrasing';
import { readDeck } from '@/playground/files/deck/read-deck';
import { messageOf } from '@/playground/trace/message-of';

/** Adds a backup's decks to the browser's. One that has changed since is kept beside its old self. */
export async function importDecks(files: readonly unknown[]): Promise<Report> {
  const cautions: string[] = [];
  let added = 0;
  for (const [at, file] of files.entries()) {
    try {
      const text = typeof file === 'string' ? file : JSON.stringify(file);
      if (importDeck(await readDeck(text, IN_BROWSER)).isNew) added++;
    } catch (error) {
      cautions.push(`Its deck ${at + 1} was left out. ${messageOf(error)}`);
    }
  }
  if (decksStore.getState().problem)
    cautions.unshift('Decks are not being saved: their page says why.');
  const text = [`It had ${count(added, 'new deck')}.`, ...cautions.slice(0, 3)].join(' ');
  return { tone: cautions.length > 0 ? 'caution' : 'good', text };
}
