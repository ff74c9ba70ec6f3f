import type { Diagnosis } from '@/components/progress/progress';
import type { RecordedDebugCase } from '@/lessons/record-debug-case';

type Answers = Pick<
  RecordedDebugCase,
  'first' | 'culprit' | 'notFirst' | 'notAtFault' | 'suspects'
>;

interface Objections {
  /** Why the marked message is not the first wrong one. */
  toMessage?: string;
  /** Why the party that was named is not at fault. */
  toCulprit?: string;
}

/** A diagnosis is right if there is neither. */
export function objectionsTo({ message, culprit }: Diagnosis, file: Answers): Objections {
  const order = (id?: string): number => file.suspects.findIndex((each) => each.id === id);
  const byOrder =
    order(message) < order(file.first)
      ? 'This message is as it should be, and so is each one before it. Look later in the run.'
      : 'Something had already gone wrong before this message. Look earlier in the run.';

  return {
    ...(message !== file.first && { toMessage: file.notFirst[message ?? ''] ?? byOrder }),
    ...(culprit !== file.culprit && { toCulprit: (culprit && file.notAtFault[culprit]) ?? '' }),
  };
}

export function isRight(diagnosis: Diagnosis, file: Answers): boolean {
  return diagnosis.message === file.first && diagnosis.culprit === file.culprit;
}
