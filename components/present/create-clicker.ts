import { createStore, type StoreApi } from 'zustand';
import type { PlayerHandle, PlayerProps } from '@/components/playground/player-props';
import { count } from '@/playground/analysis/explain/phrasing';
import { positionOf } from '@/playground/analysis/explain/step-of';
import type { Player } from '@/playground/engine/player/player';
import { can, canStep, isAtQuestion, wordWait, type View } from '@/playground/engine/player/view';
import { agreeTo } from '@/playground/engine/run/courses';
import { FURTHEST, hasSteps } from '@/playground/files/deck/play-part';
import { share } from '@/playground/files/share/shared-run';
import { messageOf } from '@/playground/trace/message-of';
import { awaitedSlides, beatsAt, isRefusal, slideSteps, type Beat } from './beats';
import { movePlace, outlineOf } from './move-place';
import { openPart, type Progress } from './open-part';
import { titleOf, type Presentation, type PresentedPart } from './presentation';

/** What is on the screen. */
export interface Shown {
  part: PresentedPart;
  /** A part of words alone has none. */
  run?: PlayerProps;
  beat: Beat;
  isBeforeQuestion: boolean;
  place: Place;
}

/** All that it takes to show the same again: after a reload, or in the second window. */
export interface Place {
  /** Its index in the presentation. */
  part: number;
  /** Left out, the step at which the part opens. */
  step?: number;
  beat?: number;
  /** By part, how far each run that was begun has got. */
  runs?: Partial<Record<number, Progress>>;
}

export interface Clicker {
  /** The one that `shown` is from. */
  presentation: Presentation;
  shown?: Shown;
  /** The last slide stays up while the next part's run starts. */
  isOpening: boolean;
  /** Resolves with false if there is no later slide. */
  next: () => Promise<boolean>;
  previous: () => Promise<void>;
  goTo: (place: Place) => Promise<void>;
  /** Goes on with an edited deck, from the same place. */
  revise: (edited: Presentation) => Promise<void>;
  close: () => void;
}

export interface ClickerServices {
  /** Each part has a player of its own. */
  createHandle: () => PlayerHandle;
  onProblem?: (problem: string) => void;
  /** Sends the form that is on the slide, as it has been filled in. Says whether there was one. */
  submitForm?: (view: View) => boolean;
}

/** Turns a clicker's two buttons into moves through a presentation's parts, steps and questions. */
export function createClicker(
  first: Presentation,
  { createHandle, onProblem, submitForm }: ClickerServices,
): StoreApi<Clicker> {
  return createStore<Clicker>((set, get) => {
    let presentation = first;
    let index = 0;
    let part: PresentedPart = {};
    let handle: PlayerHandle | undefined;
    let beat = 0;
    let runs: Place['runs'] = {};
    let presses: Promise<unknown> = Promise.resolve();
    let isPressed = false;

    /** What a press means depends on where the one before it has led. Only its end is shown. */
    function inTurn<Result>(press: () => Promise<Result>): Promise<Result> {
      const result = presses.then(async () => {
        await handle?.player.settled();
        isPressed = true;
        return press().finally(() => {
          isPressed = false;
          show();
        });
      });
      presses = result.catch(() => undefined);
      return result;
    }

    function beats(): Beat[] {
      return handle ? beatsAt(part, handle.player.view(), presentation.predictions) : [];
    }

    function show(): void {
      const run = handle && { ...handle, view: handle.player.view() };
      if (run && can(run.view, 'replay')) {
        const { decisions, length } = share(run.view);
        runs = { ...runs, [index]: { decisions, length } };
      }
      // A step that the deck leaves out is shown all the same, if the presenter has led there.
      const [current = { is: 'slide' as const }, following] = beats().slice(beat);
      const isBeforeQuestion = following?.is === 'question';
      const place = { part: index, step: run?.view.cursor ?? 0, beat, runs };
      const shown = { part, run, beat: current, isBeforeQuestion, place };
      set({ presentation, shown, isOpening: false });
    }

    /** The run also moves when the presenter answers a question with the mouse. */
    function follow(player: Player): void {
      const [view, shown] = [player.view(), get().shown?.run?.view];
      if (isPressed || player !== handle?.player || view === shown) return;
      if (view.cursor !== shown?.cursor) beat = 0;
      show();
    }

    async function open(wanted: number, progress?: Progress): Promise<void> {
      set({ isOpening: true });
      const earlier = handle;
      [index, part, beat, handle] = [wanted, presentation.parts[wanted] ?? {}, 0, undefined];
      if (hasSteps(part)) {
        const made = createHandle();
        const { player } = made;
        // A slide changes only at a press.
        player.setHolds(true);
        player.subscribe(() => follow(player));
        try {
          const problem = await openPart(player, part, progress);
          if (problem) onProblem?.(problem);
          handle = made;
        } catch (error) {
          onProblem?.(`“${titleOf(part)}” could not be opened. ${messageOf(error)}`);
          void player.close();
        }
      }
      void earlier?.player.close();
    }

    /** Takes the run one step further, agreeing to what it asks. Resolves with whether it moved. */
    async function stepOn(player: Player): Promise<boolean> {
      const view = player.view();
      const [question] = view.trace.openQuestions();
      const agreement = question && can(view, 'decide') ? agreeTo(question) : undefined;
      if (canStep(view)) await player.step();
      else if (agreement) await player.decide(agreement);
      return player.view().cursor > view.cursor;
    }

    /** Resolves with false, and may have run on, if this part has no later slide. */
    async function toNextSlide(player: Player, from: number): Promise<boolean> {
      for (;;) {
        const view = player.view();
        const step = slideSteps(part, view).find((each) => each > from);
        if (step !== undefined) return player.seek(step).then(() => true);
        if (awaitedSlides(part, view)?.length === 0 || view.length > from + FURTHEST) return false;
        await player.seek(view.length);
        if (!(await stepOn(player))) return false;
      }
    }

    async function next(): Promise<boolean> {
      if (beat + 1 < beats().length) {
        beat++;
        return true;
      }
      if (handle && (await nextInRun(handle.player))) return true;
      if (index + 1 === presentation.parts.length) return false;
      await open(index + 1);
      return true;
    }

    async function nextInRun(player: Player): Promise<boolean> {
      const before = player.view();
      if (submitForm?.(before)) {
        await player.settled();
        // The form has said what is wrong with it.
        if (player.view().cursor === before.cursor) return true;
      }
      const hasSlide = await toNextSlide(player, before.cursor);
      const view = player.view();
      const awaited = awaitedSlides(part, view) ?? [];
      // The run cannot get to its next slide by itself, so the presenter is shown what stops it.
      const isWaiting = isAtQuestion(view) || wordWait(view) !== undefined;
      const isStuck = isWaiting && awaited.length > 0 && view.cursor > before.cursor;
      if (hasSlide || isStuck || (view.problem && !before.problem)) {
        beat = 0;
        return true;
      }
      if (awaited.length > 0) {
        const slides = `${count(awaited.length, 'slide')} of “${titleOf(part)}”`;
        const step = JSON.stringify(awaited[0]?.step);
        onProblem?.(`${slides} could not be shown: its run does not get to step \`${step}\`.`);
      }
      return false;
    }

    async function previous(): Promise<void> {
      if (beat > 0) {
        beat--;
        return;
      }
      if (handle && (await toSlideBefore(handle.player, handle.player.view().cursor))) return;
      if (index === 0) return;

      await open(index - 1, runs?.[index - 1]);
      if (!handle) return;
      const { player } = handle;
      const end = player.view().length + FURTHEST;
      while (player.view().length < end && (await toNextSlide(player, player.view().length)));
      await toSlideBefore(player, Infinity);
    }

    async function toSlideBefore(player: Player, from: number): Promise<boolean> {
      const view = player.view();
      // A deck never showed what comes before its part's stop. A bookmark only starts there.
      const first = part.stop && index > 0 ? positionOf(view.trace, part.stop.after) + 1 : 0;
      const step = slideSteps(part, view).findLast((each) => each >= first && each < from);
      if (step === undefined) return false;
      await player.seek(step);
      beat = beats().length - 1;
      return true;
    }

    async function goTo(place: Place): Promise<void> {
      const progress = place.runs?.[place.part];
      const isOpen = place.part === index && place.step !== undefined && hasMade(progress);
      runs = { ...runs, ...place.runs };
      if (!isOpen) await open(place.part, progress);
      if (place.step !== undefined) await handle?.player.seek(place.step);
      beat = Math.max(0, Math.min(place.beat ?? 0, beats().length - 1));
    }

    async function revise(edited: Presentation): Promise<void> {
      const before = outlineOf(presentation.parts);
      const place = movePlace({ part: index, runs }, before, outlineOf(edited.parts));
      [presentation, runs] = [edited, place?.runs ?? {}];
      if (!place) return open(Math.min(index, edited.parts.length - 1));
      [index, part] = [place.part, edited.parts[place.part] ?? {}];
      beat = Math.max(0, Math.min(beat, beats().length - 1));
    }

    /** Whether the open run has got that far in the same way, and so need not be made again. */
    function hasMade(progress: Progress | undefined): boolean {
      if (!handle) return false;
      const own = runs?.[index];
      if (!progress || !own) return !progress && !own;
      // What it has agreed to since is what the next presses would agree to.
      const decisions = own.decisions.filter(
        ({ position, decision }) => position < progress.length || isRefusal(decision),
      );
      const isSame = JSON.stringify(decisions) === JSON.stringify(progress.decisions);
      return isSame && own.length >= progress.length;
    }

    async function close(): Promise<void> {
      const player = handle?.player;
      handle = undefined;
      await player?.close();
    }

    return {
      presentation,
      isOpening: true,
      next: () => inTurn(next),
      previous: () => inTurn(previous),
      goTo: (place) => inTurn(() => goTo(place)),
      revise: (edited) => inTurn(() => revise(edited)),
      close: () => void (presses = presses.then(close)),
    };
  });
}
