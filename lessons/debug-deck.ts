import { CULPRITS } from '../playground/content/cases/culprits';
import type { LessonPart } from './lesson';
import type { RecordedDebugCase } from './record-debug-case';
import type { Prediction } from './schema';

/** How many wrong messages fit on a slide beside the right one. */
const WRONG_OPTIONS = 3;

/** A debugging case in a deck: the broken run, which ends in a question, and then the fixed run. */
export function partsOfDebugCase(file: RecordedDebugCase): Omit<LessonPart, 'section'>[] {
  const { broken, fixed, suspects } = file;
  const messages = suspects.map(({ position }) => position);
  return [
    { scenario: broken.id, given: broken, puzzle: { messages, question: questionOf(file) } },
    { scenario: fixed.id, given: { ...fixed, summary: `${blame(file)} ${fixed.summary}` } },
  ];
}

function questionOf(file: RecordedDebugCase): Prediction {
  const { broken, suspects, first, notFirst, explanation, end } = file;
  const offered = new Map([
    ...Object.entries(notFirst).slice(0, WRONG_OPTIONS),
    [first, `${blame(file)} ${explanation}`],
  ]);

  return {
    id: broken.id,
    scenario: broken.id,
    transport: broken.transport,
    after: end,
    prompt: 'Which message went wrong first? And whose fault is it?',
    options: suspects
      .filter(({ id }) => offered.has(id))
      .map(({ id, label }) => ({
        id,
        text: `Message ${label}`,
        explanation: offered.get(id) ?? '',
        ...(id === first && { right: true }),
        message: { topic: end.at },
      })),
  };
}

function blame({ culprit }: RecordedDebugCase): string {
  return `${CULPRITS[culprit].label} is at fault.`;
}
