'use client';

import { createContext, use, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { createStore, useStore, type StoreApi } from 'zustand';
import type { Cue, Showing } from '@/components/playground/cue';
import { cardId, type Exercise } from './exercise/exercise';

export type Pane = 'lesson' | 'playground';

/** All that a lesson's text and the playground beside it know about each other. */
export interface Stage {
  /** What the lesson last asked the playground to show. */
  cue?: Cue;
  /** What the reader was asked to do with it. */
  instruction?: ReactNode;
  showing?: Showing;
  /** The numbered step that the pointer or the focus is on, in the list or in the diagram. */
  highlighted?: number;
  /** The exercise on the workbench. It stays there, out of sight, while a cue is followed. */
  exercise?: Exercise;
  /** What an activity shows in the playground's place, until the next cue. */
  standIn?: { id: string; node: ReactNode };
  /** The id of the exercise or stand-in that was open before a reload. Its owner opens it again. */
  reopens?: string;
  /** Whether the workbench covers the playground. */
  isCoding: boolean;
  /** Which of the two is in front, on a screen too narrow for both. */
  pane: Pane;
  /** Whether the playground or the workbench fills the window, on a screen wide enough for both. */
  isFilled: boolean;
  /** The last scenario shown that can be opened again by its id. */
  scenario?: string;

  giveCue: (cue: Cue, instruction?: ReactNode) => void;
  dropCue: () => void;
  dismissInstruction: () => void;
  openExercise: (exercise: Exercise) => void;
  /** Uncovers the playground, and takes the reader back to the exercise's place in the text. */
  closeExercise: () => void;
  showPane: (pane: Pane) => void;
  fill: (isFilled: boolean) => void;
  highlight: (highlighted: number | undefined) => void;
  show: (showing: Showing) => void;
}

const StageContext = createContext<StoreApi<Stage> | undefined>(undefined);

/** Each page has a stage of its own, so that none opens on the cue of the page before. */
export function StageProvider({ children }: { children: ReactNode }): ReactNode {
  const [stage] = useState(createStage);
  return <StageContext value={stage}>{children}</StageContext>;
}

export function useStage<Part>(select: (stage: Stage) => Part): Part {
  return useStore(useStageStore(), select);
}

export function useStageStore(): StoreApi<Stage> {
  const stage = use(StageContext);
  if (!stage) throw new Error('This part of a lesson needs a <StageProvider> around it.');
  return stage;
}

function createStage(): StoreApi<Stage> {
  return createStore<Stage>((set, get) => ({
    isCoding: false,
    pane: 'lesson',
    isFilled: false,

    giveCue: (cue, instruction) =>
      set({ cue, instruction, standIn: undefined, isCoding: false, pane: 'playground' }),
    dropCue: () => set({ cue: undefined, instruction: undefined }),
    dismissInstruction: () => set({ instruction: undefined }),
    showPane: (pane) => set({ pane, isFilled: false }),
    fill: (isFilled) => set({ isFilled }),
    highlight: (highlighted) => set({ highlighted }),

    openExercise: (exercise) =>
      set({ exercise: { ...exercise }, isCoding: true, pane: 'playground' }),

    closeExercise: () => {
      const { exercise, cue, dropCue } = get();
      flushSync(() => {
        set({ exercise: undefined, isCoding: false, pane: 'lesson', isFilled: false });
        if (cue?.evidence) dropCue();
      });
      if (exercise) document.getElementById(cardId(exercise.id))?.querySelector('button')?.focus();
    },

    show: (showing) => {
      const { cue, showing: before } = get();
      const hasWanderedOff = ![before?.scenario, cue?.scenario].includes(showing.scenario);
      if (!showing.from && !cue?.evidence) set({ scenario: showing.scenario });
      set({ showing, ...(hasWanderedOff && { instruction: undefined }) });
    },
  }));
}
