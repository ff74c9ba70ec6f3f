import { createStore, type StoreApi } from 'zustand';
import type { Prediction } from '@/lessons/schema';
import { isStop } from '@/playground/analysis/present/is-stop';
import { findScenario } from '@/playground/content/scenarios';
import type { Player } from '@/playground/engine/player/player';
import { canStep, type View } from '@/playground/engine/player/view';
import { agreeTo } from '@/playground/engine/run/courses';
import { isAnswer } from '@/playground/engine/run/reply-to';
import type { Decision } from '@/playground/trace/decision';

/** A step with a prediction takes three presses: the step, the question, and its answer. */
export type Beat = 'step' | 'question' | 'answer';

export interface Clicker {
  part: number;
  beat: Beat;
  next: () => void;
  previous: () => void;
  goToPart: (part: number) => void;
}

interface Setting {
  player: Player;
  predictions: readonly Prediction[];
  parts: number;
  first: number;
  /** A part that is gone back to resumes where it was left. */
  openPart: (part: number, resumes: boolean) => void;
}

/** Turns a clicker's two buttons into moves through a run, its predictions and a deck's parts. */
export function createClicker(setting: Setting): StoreApi<Clicker> {
  const { player, predictions, parts, first, openPart } = setting;

  return createStore<Clicker>((set, get) => {
    let presses = Promise.resolve();
    /** What a press means depends on where the one before it has led. */
    const inTurn = (press: (view: View) => Promise<void> | void) => (): void => {
      presses = presses.then(() => player.settled()).then(() => press(player.view()));
    };

    function goToPart(part: number, resumes = false): void {
      if (part < 0 || part >= parts) return;
      set({ part, beat: 'step' });
      openPart(part, resumes);
    }

    async function next(view: View): Promise<void> {
      const { beat, part } = get();
      if (beat !== 'answer' && predictionAt(view, predictions)) {
        set({ beat: beat === 'step' ? 'question' : 'answer' });
        return;
      }
      const [question] = view.trace.openQuestions();
      const agreement = question && agreeTo(question);
      // A form that was gone back to is sent again only if it has been changed.
      const form = document.querySelector<HTMLFormElement>(
        `[data-questions] form${canStep(view) ? '[data-changed]' : ''}`,
      );
      if (form && (agreement ?? canStep(view))) form.requestSubmit();
      else if (canStep(view)) await player.step();
      else if (agreement) await player.decide(agreement);
      else goToPart(part + 1);
      set({ beat: 'step' });
    }

    async function previous(view: View): Promise<void> {
      const { beat, part } = get();
      if (beat !== 'step') set({ beat: beat === 'answer' ? 'question' : 'step' });
      else if (view.cursor === 0) goToPart(part - 1, true);
      else await player.back();
    }

    return { part: first, beat: 'step', next: inTurn(next), previous: inTurn(previous), goToPart };
  });
}

/** The prediction about what follows the selected step. A run that was meddled with may go another way. */
export function predictionAt(
  { scenario, servers, decisions, trace, cursor }: View,
  predictions: readonly Prediction[],
): Prediction | undefined {
  // A scenario that a deck brings with it has code of its own from the start.
  const isEdited =
    findScenario(scenario.id) !== undefined && servers.some(({ source }) => source !== undefined);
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
