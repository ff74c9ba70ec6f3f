import { escapeJson } from '../../protocol/escapes';
import type { TraceEvent } from '../../trace/events';
import type { Trace } from '../../trace/trace';
import { inWords } from './step';
import { stepOf } from './step-of';

export interface Query {
  text: string;
  only: 'everything' | 'messages' | 'trouble';
  server?: string;
}

/** Finds the events that fit a query. As the trace grows, it reads only what is new. */
export class TraceSearch {
  readonly #trace: Trace;
  readonly #query: Query;
  readonly #hasFinding: (position: number) => boolean;
  readonly #matches: number[] = [];
  #read = 0;

  constructor(trace: Trace, query: Query, hasFinding: (position: number) => boolean) {
    this.#trace = trace;
    this.#query = { ...query, text: query.text.trim().toLowerCase() };
    this.#hasFinding = hasFinding;
  }

  positions(): readonly number[] {
    for (; this.#read < this.#trace.length; this.#read++) {
      const event = this.#trace.events[this.#read];
      if (event && this.#fits(event, this.#read)) this.#matches.push(this.#read);
    }
    return this.#matches;
  }

  #fits(event: TraceEvent, position: number): boolean {
    const { text, only, server } = this.#query;
    const step = stepOf(this.#trace, event, position);
    if (server !== undefined && step.server !== server) return false;
    if (only === 'messages' && (step.line === 'host' || step.line === 'plumbing')) return false;
    if (only === 'trouble' && step.tone !== 'error' && !this.#hasFinding(position)) return false;
    if (text === '') return true;

    // The names of an event's own fields, such as `time`, would match every step.
    const values = Object.entries(event).flatMap(([key, value]: [string, unknown]) =>
      key === 'time' ? [] : [value],
    );
    const json = JSON.stringify(values).toLowerCase();
    // People look for JSON as the wire has it or as the inspector shows it, and for text in a string.
    const spellings = [text, text.replaceAll('": ', '":'), escapeJson(text)];
    return (
      inWords(step, this.#trace).toLowerCase().includes(text) ||
      spellings.some((each) => json.includes(each))
    );
  }
}
