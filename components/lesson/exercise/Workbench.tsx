import { X } from 'lucide-react';
import { useEffect, useRef, useState, type CSSProperties, type ReactNode } from 'react';
import { CodeEditor } from '@/components/editor/CodeEditor';
import type { EditorHandle } from '@/components/editor/editor-props';
import { ProblemNotice, UnsavedNotice } from '@/components/editor/Notices';
import { runOnShortcut } from '@/components/editor/run-shortcut';
import { Button } from '@/components/ui/Button';
import { Divider } from '@/components/ui/Divider';
import { InlineText } from '@/components/ui/InlineText';
import { Segmented } from '@/components/ui/Segmented';
import { useStage } from '../stage';
import { Actions } from './Actions';
import { attemptExercise, prepareToCheck, useAttempts } from './attempts';
import { useWork, type Exercise } from './exercise';
import { OwnProgram, ProgramOffer } from './OwnProgram';
import { Panels, type PanelChoice } from './Panels';
import { StateBadge } from './StateBadge';
import { useSubject } from './use-subject';
import styles from './Workbench.module.css';

const SUBJECTS = [
  { value: 'editor', title: 'Editor' },
  { value: 'own', title: 'Your program' },
] as const;

interface WorkbenchProps {
  /** Pass a new object to bring the focus here. */
  exercise: Exercise;
}

/** Where an exercise is done: the code above, and the task, verdicts and help below. */
export function Workbench({ exercise }: WorkbenchProps): ReactNode {
  const { id, kind, starter } = exercise;
  const { source, setSource, storageProblem, state } = useWork(exercise);
  const subject = useSubject(exercise);
  const { isOwn } = subject;
  const work = isOwn ? subject.program : source;
  const closeExercise = useStage((stage) => stage.closeExercise);
  const latest = useAttempts((attempts) => attempts[id]);
  const attempt = isOwn === (latest?.source === undefined) ? latest : undefined;
  const [panel, setPanel] = useState<PanelChoice>({ tab: attempt ? 'results' : 'task' });
  const [share, setShare] = useState<number>();
  const root = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorHandle>(null);
  const isStale = !isOwn && attempt !== undefined && attempt.source !== source;
  const below = share === undefined || panel.isFolded ? undefined : `${100 - share}%`;

  useEffect(() => {
    const find = (what: string): HTMLElement | null | undefined =>
      root.current?.querySelector(what);
    // On a touch screen, the keyboard would come up and cover the task.
    const code = matchMedia('(pointer: coarse)').matches ? undefined : find('textarea');
    (code ?? find('h2'))?.focus({ preventScroll: true });
  }, [exercise]);

  function check(): void {
    if (work === undefined) return;
    setPanel({ tab: 'results' });
    void attemptExercise(exercise, work);
  }

  function goToLine(line: number): void {
    editor.current?.goToLine(line);
  }

  function shareAt({ clientY }: { clientY: number }): number {
    const box = root.current?.getBoundingClientRect();
    return box ? (100 * (clientY - box.top)) / box.height : 0;
  }

  return (
    <div
      ref={root}
      role="group"
      aria-label="Exercise"
      className={styles.workbench}
      style={{ '--below': below } as CSSProperties}
      onKeyDownCapture={(event) => runOnShortcut(event, check)}
    >
      <div className={styles.above}>
        <div className={styles.top}>
          <div className={styles.title}>
            <h2 tabIndex={-1}>
              <InlineText>{exercise.title}</InlineText>
            </h2>
            {state !== 'not-started' && <StateBadge state={state} />}
          </div>
          {subject.canBeOwn && (
            <Segmented
              label="What to check"
              options={SUBJECTS}
              value={isOwn ? 'own' : 'editor'}
              onChange={(value) => subject.setOwn(value === 'own')}
            />
          )}
          <Button
            variant="quiet"
            size="small"
            aria-label="Close the exercise"
            title="Close the exercise. Your code is kept."
            onClick={closeExercise}
          >
            <X aria-hidden />
          </Button>
        </div>
        <UnsavedNotice problem={storageProblem} />
        {!isOwn && <ProgramOffer subject={subject} />}
        <div className={styles.code}>
          {isOwn ? (
            <OwnProgram exercise={exercise} subject={subject} />
          ) : (
            <CodeEditor
              ref={editor}
              path={`exercise/${id}/${kind}.ts`}
              label="Your code"
              value={source}
              onChange={setSource}
              markedLine={isStale ? undefined : attempt?.problem?.line}
              prepare={() => prepareToCheck(exercise, source)}
            />
          )}
        </div>
        <Divider
          className={styles.divider}
          label="Height of the code"
          orientation="horizontal"
          share={share ?? 58}
          range={[30, 80]}
          shareAt={shareAt}
          onChange={(chosen) => {
            setShare(chosen);
            setPanel({ tab: panel.tab });
          }}
        />
      </div>
      <div className={styles.below}>
        <Actions
          attempt={attempt}
          total={exercise.checks.length}
          isStale={isStale}
          isEdited={source !== starter}
          onCheck={work === undefined ? undefined : check}
          onStartAgain={isOwn ? undefined : () => setSource(starter)}
        />
        <ProblemNotice problem={attempt?.problem} isOutdated={isStale} onGoToLine={goToLine} />
        <Panels
          exercise={exercise}
          attempt={attempt}
          isStale={isStale}
          isOwn={isOwn}
          choice={panel}
          onChoose={setPanel}
          onGoToLine={isOwn ? undefined : goToLine}
        />
      </div>
    </div>
  );
}
