import { inWords } from '../playground/analysis/explain/step';
import { stepOf } from '../playground/analysis/explain/step-of';
import { withoutVerdict } from '../playground/analysis/explain/without-verdict';
import { record } from '../playground/content/record';
import type { Stop } from '../playground/trace/scenario';
import type { Trace } from '../playground/trace/trace';
import { findUnknown } from './find-unknown';
import { readDebugCase, type DebugCase } from './read-debug-case';

/** A message that the learner can mark. */
export interface Suspect {
  /** Its topic, and from the second of that topic on, its number: `result:tools/call 2`. */
  id: string;
  position: number;
  /** Its number among the messages, and what the diagram says of it. */
  label: string;
}

export interface RecordedDebugCase extends DebugCase {
  /** Every message of the broken run, in order. */
  suspects: Suspect[];
  /** The last step of the broken run. */
  end: Stop['after'];
}

/** Runs a case as it was reported. Throws if its file names a message that the run does not have. */
export async function recordDebugCase(id: string): Promise<RecordedDebugCase> {
  const file = await readDebugCase(id);
  const trace = await record(file.broken);
  const steps = stepsOf(trace);

  const suspects = steps
    .filter(({ isMessage }) => isMessage)
    .map(({ moment: { at, occurrence }, position, words }, index) => ({
      id: occurrence === 1 ? at : `${at} ${occurrence}`,
      position,
      label: `${index + 1}. ${words}`,
    }));

  const ids = suspects.map((suspect) => suspect.id);
  const named = { first: [file.first], notFirst: Object.keys(file.notFirst) };
  for (const [field, names] of Object.entries(named)) {
    const [problem] = names.flatMap((name) => findUnknown('message', name, ids) ?? []);
    if (problem) throw new Error(`debugging/${id}/case.ts: ${field}: ${problem}`);
  }
  return { ...file, suspects, end: steps.at(-1)?.moment ?? { at: 'connect' } };
}

interface NamedStep {
  moment: Required<Omit<Stop['after'], 'about'>>;
  position: number;
  words: string;
  isMessage: boolean;
}

function stepsOf(trace: Trace): NamedStep[] {
  const seen = new Map<string, number>();
  return trace.events.map((event, position) => {
    const step = stepOf(trace, event, position);
    const occurrence = (seen.get(step.topic) ?? 0) + 1;
    seen.set(step.topic, occurrence);
    return {
      moment: { at: step.topic, occurrence },
      position,
      words: inWords(withoutVerdict(step), trace),
      isMessage: event.type === 'wire',
    };
  });
}
