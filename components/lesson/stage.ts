import type { ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { create } from 'zustand';
import type { Cue, Showing } from '@/components/playground/cue';
import { cardId, type Exercise } from './exercise/exercise';

export type Pane = 'lesson' | 'playground';

interface Stage {
  /** What the lesson last asked the playground to show. */
  cue?: Cue;
  /** What the reader was asked to do with it. */
  instruction?: ReactNode;
  showing?: Showing;
  /** The numbered step that the pointer or the focus is on, in the list or in the diagram. */
  highlighted?: number;
  /** The exercise on the workbench. It stays there, out of sight, while a cue is followed. */
  exercise?: Exercise;
  /** Whether the workbench covers the playground. */
  isCoding: boolean;
  /** Which of the two is in front, on a screen too narrow for both. */
  pane: Pane;
}

/** All that a lesson's text and the playground beside it know about each other. */
export const useStage = create<Stage>(() => ({ isCoding: false, pane: 'lesson' }));

/** The stage outlives a page, and the next page must not open on this one's cue. */
export function clearStage(): void {
  useStage.setState(useStage.getInitialState(), true);
}

/** The scenario is kept with the page's entry in the history, so a reload or Back returns to it. */
function rememberScenario(scenario: string): void {
  if (scenario !== rememberedScenario()) history.replaceState({ ...history.state, scenario }, '');
}

function rememberedScenario(): string | undefined {
  return (history.state as { scenario?: string } | null)?.scenario;
}

export function restoreStage(): void {
  const scenario = rememberedScenario();
  if (scenario) useStage.setState(({ cue = { scenario } }) => ({ cue }));
}

export function giveCue(cue: Cue, instruction?: ReactNode): void {
  useStage.setState({ cue, instruction, isCoding: false, pane: 'playground' });
}

export function openExercise(exercise: Exercise): void {
  useStage.setState({ exercise: { ...exercise }, isCoding: true, pane: 'playground' });
}

/** Uncovers the playground, and takes the reader back to the exercise's place in the text. */
export function closeExercise(): void {
  const { exercise, cue } = useStage.getState();
  flushSync(() =>
    useStage.setState({
      exercise: undefined,
      isCoding: false,
      pane: 'lesson',
      ...(cue?.evidence && { cue: undefined, instruction: undefined }),
    }),
  );
  if (exercise) document.getElementById(cardId(exercise.id))?.querySelector('button')?.focus();
}

export function highlight(highlighted: number | undefined): void {
  useStage.setState({ highlighted });
}

export function show(showing: Showing): void {
  const { cue, showing: before } = useStage.getState();
  const hasWanderedOff = ![before?.scenario, cue?.scenario].includes(showing.scenario);
  if (!showing.from && !cue?.evidence) rememberScenario(showing.scenario);
  useStage.setState({ showing, ...(hasWanderedOff && { instruction: undefined }) });
}
