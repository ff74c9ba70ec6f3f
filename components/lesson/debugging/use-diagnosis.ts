import { useProgress } from '@/components/progress/progress-store';
import type { DiagnosisProgress } from '@/components/progress/progress';

interface Standing extends Partial<DiagnosisProgress> {
  /** Whether anything that gives the answer away may be shown. */
  showsAnswer: boolean;
}

/** What the learner has said so far about a case, in this tab or another. */
export function useDiagnosis(id: string): Standing {
  const saved = useProgress().progress.diagnoses?.[id];
  return { ...saved, showsAnswer: saved?.isHandedIn === true && saved.outcome !== undefined };
}
