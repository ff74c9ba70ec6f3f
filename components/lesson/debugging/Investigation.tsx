import { Search } from 'lucide-react';
import { useCallback, useEffect, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { draftDiagnosis, handInDiagnosis, revealDiagnosis } from '@/components/progress/changes';
import { useProgress } from '@/components/progress/progress-store';
import { Button } from '@/components/ui/Button';
import { CopyButton } from '@/components/ui/CopyButton';
import { onDemand } from '@/components/ui/on-demand';
import { siteUrl } from '@/components/ui/site-url';
import type { RecordedDebugCase } from '@/lessons/record-debug-case';
import { StateBadge } from '../exercise/StateBadge';
import { useStage, useStageStore } from '../stage';
import { addressOfCase } from './address-of-case';
import type { Sight } from './CaseRun';
import { DiagnosisForm } from './DiagnosisForm';
import { DiagnosisVerdict } from './DiagnosisVerdict';
import { isRight } from './grade-diagnosis';
import styles from './Investigation.module.css';
import { useDiagnosis } from './use-diagnosis';

const CaseRun = onDemand('the run', async () => (await import('./CaseRun')).CaseRun);

interface InvestigationProps {
  file: RecordedDebugCase;
  isAlone: boolean;
}

/** The learner's side of a debugging case. Its run takes the playground's place on the stage. */
export function Investigation({ file, isAlone }: InvestigationProps): ReactNode {
  const { id, broken, suspects } = file;
  const { loaded, change } = useProgress();
  const { message, culprit, isHandedIn, outcome, showsAnswer } = useDiagnosis(id);
  const stage = useStageStore();
  const isWanted = useStage(({ reopens }) => isAlone || reopens === broken.id);
  const isOnStage = useStage(({ standIn }) => standIn?.id === broken.id);
  const [isOpen, setOpen] = useState(isAlone);
  if (isOnStage && !isOpen) setOpen(true);
  const root = useRef<HTMLDivElement>(null);
  const grade = useRef<HTMLDivElement>(null);

  const show = useCallback(
    (sight: Sight): void => {
      function returnToCard(): void {
        flushSync(() => stage.getState().showPane('lesson'));
        const find = (what: string): HTMLElement | null | undefined =>
          root.current?.querySelector(what);
        (grade.current ?? find('input:checked') ?? find('input'))?.focus();
      }
      const node = <CaseRun key={file.id} file={file} sight={sight} onReturn={returnToCard} />;
      stage.setState({
        standIn: { id: file.broken.id, node },
        isCoding: false,
        reopens: undefined,
        ...(sight.takesFocus && { pane: 'playground' }),
      });
    },
    [stage, file],
  );
  useEffect(() => {
    if (isWanted) show({});
  }, [isWanted, show]);

  function mark(marked: string): void {
    change(draftDiagnosis(id, { message: marked }));
    show({ position: suspects.find((each) => each.id === marked)?.position });
  }

  // Each of these removes the button that was pressed, so the focus needs a new place.
  function handIn(): void {
    const diagnosis = { message, culprit };
    flushSync(() => change(handInDiagnosis(id, diagnosis, isRight(diagnosis, file))));
    grade.current?.focus();
  }

  function reveal(): void {
    flushSync(() => change(revealDiagnosis(id)));
    grade.current?.focus();
  }

  function tryAgain(): void {
    const forgotten = { message: undefined, culprit: undefined };
    flushSync(() => change(draftDiagnosis(id, showsAnswer ? forgotten : {})));
    if (showsAnswer) show({});
    root.current?.querySelector('select')?.focus();
  }

  return (
    <div ref={root} data-investigation>
      <div className={styles.top}>
        <Button
          variant={outcome || isOnStage || (isOpen && message) ? 'plain' : 'primary'}
          onClick={() => show({ takesFocus: true })}
        >
          <Search aria-hidden />
          Inspect the run
        </Button>
        <CopyButton text={() => siteUrl(addressOfCase(id))}>Copy link</CopyButton>
        <StateBadge state={outcome ?? (isHandedIn === undefined ? 'not-started' : 'in-progress')} />
      </div>

      {isOpen && isHandedIn && (
        <DiagnosisVerdict
          ref={grade}
          file={file}
          diagnosis={{ message, culprit }}
          showsAnswer={showsAnswer}
          onShow={show}
        >
          <Button variant={showsAnswer ? 'plain' : 'primary'} onClick={tryAgain}>
            {showsAnswer ? 'Start over' : 'Try again'}
          </Button>
          {!showsAnswer && <Button onClick={reveal}>Show the answer</Button>}
        </DiagnosisVerdict>
      )}
      {isOpen && !isHandedIn && (
        <DiagnosisForm
          suspects={suspects}
          diagnosis={{ message, culprit }}
          disabled={!loaded}
          onMark={mark}
          onBlame={(blamed) => change(draftDiagnosis(id, { culprit: blamed }))}
          onHandIn={handIn}
        />
      )}
    </div>
  );
}
