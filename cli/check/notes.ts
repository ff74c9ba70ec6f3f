import {
  describeRefusal,
  lacksTemplates,
  type SentRequest,
} from '@/playground/analysis/explain/sent-requests';
import { serverOutput } from '@/playground/analysis/explain/server-output';
import type { TraceEvent } from '@/playground/trace/events';

/** Exit codes from here up are a signal's, such as ours to a process that would not end. */
const SIGNALLED = 129;

/** What a server's author should know, though it is no failure. */
export interface Note {
  server: string;
  message: string;
}

export function notesOnRequests(requests: readonly SentRequest[]): Note[] {
  return requests.flatMap((request, index) => {
    const { server, method, answer, response } = request;
    if (lacksTemplates(method, answer?.error?.code)) {
      const message = `The server does not know ${method}, so it is taken to have no templates.`;
      return { server, message };
    }
    // An older server may meet `server/discover` in any way.
    if (method !== 'server/discover' || (response?.status ?? 0) < 500) return [];
    if (requests[index + 1]?.method !== 'initialize') return [];
    const message = `The server answered ${method} with ${describeRefusal(request)}. The older handshake was tried next.`;
    return { server, message };
  });
}

export function notesOnProcesses(events: readonly TraceEvent[]): Note[] {
  const restarts = events.flatMap((event) => {
    if (event.type !== 'connect' || !event.fallback) return [];
    const how = event.fallback === 'exit' ? 'exited before it answered' : 'did not answer';
    const message = `The server ${how} server/discover, so it was started again.`;
    return { server: event.server, message };
  });

  // Some correct servers take the end of their input for an error, so this is no failure.
  const [before, last] = events
    .filter((event) => event.type === 'disconnect' || event.type === 'exit')
    .slice(-2);
  if (before?.type !== 'disconnect' || last?.type !== 'exit') return restarts;
  if (!last.code || last.code >= SIGNALLED) return restarts;
  const message = quoting(
    `The server exited with code ${last.code} once its input was closed.`,
    serverOutput(events.slice(events.indexOf(before)), last.server),
  );
  return [...restarts, { server: last.server, message }];
}

export function quoting(sentence: string, printed: string | undefined): string {
  return printed ? `${sentence}\nIt printed:\n${printed}` : sentence;
}
