import { create } from 'zustand';
import { useLanguage } from '@/components/editor/language';
import { usePrograms } from '@/components/live/use-programs';
import type { NamedServer } from '@/playground/engine/live/bridge-protocol';
import type { Exercise } from './exercise';

/** What Check is to judge: the editor's code, or a program of the learner's own. */
export interface Subject {
  canBeOwn: boolean;
  isOwn: boolean;
  setOwn: (isOwn: boolean) => void;
  /** Those that the command can start. */
  programs: NamedServer[];
  program: NamedServer | undefined;
  chooseProgram: (name: string) => void;
}

/** It holds for the next exercise too. */
const useChoice = create<{ isOwn?: boolean; name?: string }>(() => ({}));

export function useSubject(exercise: Exercise): Subject {
  const canBeOwn = exercise.ownProgram !== undefined;
  const readsPython = useLanguage() === 'python';
  const { isOwn = readsPython && exercise.python !== undefined, name } = useChoice();
  const programs = usePrograms();
  return {
    canBeOwn,
    isOwn: canBeOwn && isOwn,
    setOwn: (isOwn) => useChoice.setState({ isOwn }),
    programs,
    program: programs.find((each) => each.name === name) ?? programs[0],
    chooseProgram: (name) => useChoice.setState({ name }),
  };
}
