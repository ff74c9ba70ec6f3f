import type { TraceEvent } from '../../trace/events';
import type { Trace } from '../../trace/trace';
import { historyOf, type Sent } from './history';

export interface Duration {
  milliseconds: number;
  /** The times came from a log that gives only whole seconds. */
  isInSeconds: boolean;
}

/** A request, and what the client was asked before its answer. */
interface Round extends Pick<Sent, 'position'> {
  questions: readonly Pick<Sent, 'position' | 'withdrawn'>[];
}

type Span = [start: number, end: number];

/**
 * How long the server took: from each request to its answer, at the position in `answers`. The time
 * between two rounds is the client's, and so is that in which it owed an older server an answer.
 */
export function durationOf(
  trace: Trace,
  rounds: readonly Round[],
  answers: readonly number[],
  isRecording: boolean,
): Duration | 'unknown' {
  const ends: number[] = [];
  const timeAt = (position: number): number => {
    ends.push(position);
    return trace.events[position]?.time ?? 0;
  };

  let milliseconds = 0;
  for (const [index, { position, questions }] of rounds.entries()) {
    const answer = answers[index] ?? position;
    const [start, end] = [timeAt(position), timeAt(answer)];
    const waits = questions.map((question): Span => {
      const reply = question.withdrawn ?? trace.answerTo(question.position) ?? answer;
      return [timeAt(question.position), Math.min(end, timeAt(reply))];
    });
    milliseconds += end - start - lengthOf(waits);
  }

  const { hasStamps, hasTimes } = historyOf(trace);
  const stamps = ends.map((position) => trace.events[position]?.stamp);
  const isTimed = hasStamps
    ? ends.every((position) => hasOwnTime(trace.events[position]))
    : hasTimes || !isRecording;
  if (!isTimed || milliseconds < 0) return 'unknown';
  const isInSeconds = hasStamps && !stamps.some((stamp) => /:\d\d[.,]\d/.test(stamp ?? ''));
  return { milliseconds, isInSeconds };
}

/** A line with none has that of the line before it. A HAR file times a response from its request. */
function hasOwnTime(event: TraceEvent | undefined): boolean {
  const isResponse = event?.type === 'wire' && event.from === 'server' && 'exchange' in event;
  return isResponse || event?.stamp !== undefined;
}

/** The time that these cover between them. They are in order of their start, and may overlap. */
function lengthOf(spans: readonly Span[]): number {
  let [length, reached] = [0, -Infinity];
  for (const [start, end] of spans) {
    length += Math.max(0, end - Math.max(start, reached));
    reached = Math.max(reached, end);
  }
  return length;
}

export function wordDuration({ milliseconds, isInSeconds }: Duration): string {
  if (isInSeconds && milliseconds === 0) return '<1 s';
  if (milliseconds < 1) return '<1 ms';
  if (milliseconds < 999.5) return `${Math.round(milliseconds)} ms`;
  const maximumFractionDigits = milliseconds < 10_000 ? 2 : 1;
  return `${(milliseconds / 1000).toLocaleString('en', { maximumFractionDigits })} s`;
}
