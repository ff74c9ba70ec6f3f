import type { Activity } from '../../time/activity';
import { nextTask } from '../../time/next-task';
import { InstantResponse } from '../../wire/instant-response';
import { answerFromTable } from '../key-value';
import type { Command, Program } from '../protocol';
import { report } from './port';

/**
 * Lets `fetch` reach the store at `STORE_URL`. Only one sandbox works at a time, so each can answer
 * from a copy of its own, which the page brings up to date between their turns.
 */
export function installStore(
  { env: { STORE_URL = '' }, stored }: Program,
  activity: Activity,
): (command: Command) => void {
  let table = new Map(stored);
  let isReported = true;
  const original = fetch;

  globalThis.fetch = async (input, init) => {
    const url = input instanceof Request ? '' : String(input);
    if (!url.startsWith(`${STORE_URL}/`)) return original(input, init);
    const { method = 'GET', body = '' } = init ?? {};
    if (typeof body !== 'string') throw new TypeError('The store takes only text as a body.');
    const { status, text } = answerFromTable(table, { method: method.toUpperCase(), url, body });

    // One report is enough for all that a turn writes, however many times it does.
    if (method !== 'GET' && isReported) {
      isReported = false;
      void activity.track(nextTask().then(reportTable));
    }
    return new InstantResponse(text, { status });
  };

  function reportTable(): void {
    isReported = true;
    report({ type: 'stored', stored: [...table] });
  }

  return (command) => {
    if (command.type === 'stored') table = new Map(command.stored);
  };
}
