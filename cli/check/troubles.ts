import { lastWords } from '@/playground/explain/last-words';
import { shorten } from '@/playground/explain/phrasing';
import { faultInResult } from '@/playground/explain/refused-result';
import type { FailureEvent, OutcomeEvent } from '@/playground/trace/events';
import { pick, pickList, pickText } from '@/playground/trace/json';
import { methodOf, subjectOf } from '@/playground/trace/message';
import type { Trace } from '@/playground/trace/trace';

/** A sentence on each request that failed and each tool's error. Neither need break a rule. */
export function troublesIn(trace: Trace): string[] {
  return trace.events.flatMap((event, position) => {
    if (event.type === 'failure') return [describeFailure(trace, event, position)];
    return event.type === 'outcome' ? describeToolError(trace, event) : [];
  });
}

function describeFailure(trace: Trace, failure: FailureEvent, position: number): string {
  const { request = -1, remedy, server, text } = failure;
  const name = nameOf(pick(trace.events[request], 'message'));
  const fault = faultInResult(
    pick(trace.events[trace.answerTo(request) ?? -1], 'message', 'error'),
  );
  const printed = remedy === 'restart' && lastWords(trace.events.slice(0, position), server);
  return [
    name && `${name} failed. `,
    fault ? `Its handler did not return a valid result: ${fault}.` : shorten(text, 600),
    printed && `\nIt printed:\n${printed}`,
  ]
    .filter(Boolean)
    .join('');
}

function describeToolError({ events }: Trace, { action, response = -1 }: OutcomeEvent): string[] {
  const result = pick(events[response], 'message', 'result');
  if (pick(result, 'isError') !== true) return [];
  const text = pickList(result, 'content').flatMap((block) => pickText(block, 'text') ?? []);
  const tool = shorten(pickText(events[action], 'params', 'name') ?? '');
  return [`tools/call ${tool} gave isError: ${shorten(text.join(' '), 600)}`];
}

function nameOf(request: unknown): string {
  return shorten([methodOf(request), subjectOf(request)].filter(Boolean).join(' '));
}
