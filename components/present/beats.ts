import type { Prediction } from '@/lessons/schema';
import { isStop } from '@/playground/analysis/present/is-stop';
import { findScenario } from '@/playground/content/scenarios';
import type { View } from '@/playground/engine/player/view';
import { isAnswer } from '@/playground/engine/run/reply-to';
import { positionOfStep } from '@/playground/files/deck/place-slides';
import type { Part, Question, Slide } from '@/playground/files/deck/schema';
import type { Decision } from '@/playground/trace/decision';
import { hasEditedCode } from '@/playground/trace/server-spec';
import type { PresentedPart } from './presentation';

/** What one press shows. A step with a question takes three: its slide, the question, the answer. */
export type Beat = { slide?: Slide } & (
  { is: 'slide' } | { is: 'question' | 'answer'; question: Question }
);

/** The beats of the selected step. A step that the deck leaves out has none. */
export function beatsAt(part: Part, view: View, predictions: readonly Prediction[]): Beat[] {
  if (view.cursor === 0) return [{ is: 'slide' }];
  if (!part.slides) {
    const prediction = predictionAt(view, predictions);
    return [{ is: 'slide' }, ...(prediction ? ask(questionOf(prediction)) : [])];
  }
  if (view.cursor > turningPoint(part, view)) return [{ is: 'slide' }];
  return part.slides
    .filter((slide) => stepOfSlide(slide, view) === view.cursor)
    .flatMap((slide) => [
      { is: 'slide', slide },
      ...(slide.question ? ask(slide.question, slide) : []),
    ]);
}

/** The steps that are slides, of those that the run has taken so far. Step 0 opens the part. */
export function slideSteps(part: PresentedPart, view: View): number[] {
  const turn = part.slides ? turningPoint(part, view) : 0;
  const chosen = new Set(part.slides?.map((slide) => stepOfSlide(slide, view)));
  const skipped = new Set(part.skipped);
  const steps = Array.from({ length: view.length + 1 }, (_, step) => step);
  return steps.filter(
    (step) => step === 0 || chosen.has(step) || (step > turn && !skipped.has(step)),
  );
}

/** The chosen slides whose steps the run has yet to take. Left out, any step to come is a slide. */
export function awaitedSlides(part: Part, view: View): Slide[] | undefined {
  if (turningPoint(part, view) < Infinity) return undefined;
  return part.slides?.filter((slide) => stepOfSlide(slide, view) === undefined);
}

function stepOfSlide({ step }: Slide, { trace }: View): number | undefined {
  const position = positionOfStep(trace, step);
  return position < 0 ? undefined : position + 1;
}

/**
 * The last step before the presenter answered otherwise than the deck does. The deck's words are
 * about a different run from there on, so every later step is a slide, in the playground's words.
 */
function turningPoint({ run }: Part, { decisions }: View): number {
  const turn = decisions.find(({ position, decision }) => {
    const prepared = run?.decisions.find((each) => each.position === position)?.decision;
    return prepared ? prepared.type !== decision.type : isRefusal(decision);
  });
  return turn?.position ?? Infinity;
}

export function isRefusal({ type }: Decision): boolean {
  return type === 'deny' || type === 'decline' || type === 'cancel';
}

/** A question that comes with no slide of a deck is one of the lessons' predictions. */
function ask(question: Question, slide?: Slide): Beat[] {
  const asking: Beat = { is: 'question', question, slide };
  return hasAnswer(question) ? [asking, { ...asking, is: 'answer' }] : [asking];
}

/** A question that is only there to be talked about has none. */
export function hasAnswer({ options = [], explanation }: Question): boolean {
  return Boolean(explanation) || options.some(({ right }) => right);
}

function questionOf({ prompt, options }: Prediction): Question {
  return { prompt, options, explanation: options.find(({ right }) => right)?.explanation };
}

/** The prediction about what follows the selected step. A run that was meddled with may go another way. */
function predictionAt(
  { scenario, servers, decisions, trace, cursor }: View,
  predictions: readonly Prediction[],
): Prediction | undefined {
  // A scenario that a deck brings with it has code of its own from the start.
  const isEdited = findScenario(scenario.id) !== undefined && hasEditedCode(servers);
  if (isEdited || decisions.some(({ decision }) => isMeddling(decision))) return undefined;
  return predictions.find(
    (prediction) =>
      prediction.scenario === scenario.id &&
      (prediction.transport ?? findScenario(scenario.id)?.transport) === scenario.transport &&
      isStop(trace, cursor - 1, prediction),
  );
}

/** A message that comes from outside the run enters it as a decision, but is nobody's doing. */
function isMeddling(decision: Decision): boolean {
  return !isAnswer(decision) && !(decision.type === 'extension' && decision.what === 'message');
}
