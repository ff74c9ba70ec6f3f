import { ArrowLeft } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useFindings } from '@/components/lab/use-findings';
import { Diagram } from '@/components/playground/diagram/Diagram';
import { Frame } from '@/components/playground/Frame';
import toolbar from '@/components/playground/Toolbar.module.css';
import { useOwnPlayer } from '@/components/playground/use-player';
import { draftDiagnosis } from '@/components/progress/changes';
import { useProgress } from '@/components/progress/progress-store';
import { followLink } from '@/components/share/follow-link';
import { Button } from '@/components/ui/Button';
import type { RecordedDebugCase } from '@/lessons/record-debug-case';
import { idleRoles } from '@/playground/analysis/diagram/idle-roles';
import { withoutVerdict } from '@/playground/analysis/explain/without-verdict';
import { AGREE } from '@/playground/engine/run/courses';
import { CaseInspector } from './CaseInspector';
import styles from './CaseRun.module.css';
import { useDiagnosis } from './use-diagnosis';

/** What the card asks to have shown. Pass a new object to go there again. */
export interface Sight {
  isFixed?: boolean;
  /** Left out, the end of the run, where the user sees how it went. */
  position?: number;
  takesFocus?: boolean;
}

interface CaseRunProps {
  file: RecordedDebugCase;
  sight: Sight;
  /** Takes the reader back to the card. */
  onReturn: () => void;
}

/** A case's run, made in the page. It passes no judgement until the learner has the answer. */
export function CaseRun({ file, sight, onReturn }: CaseRunProps): ReactNode {
  const { change } = useProgress();
  const { message, showsAnswer } = useDiagnosis(file.id);
  const isFixed = sight.isFixed === true && showsAnswer;
  const scenario = isFixed ? file.fixed : file.broken;
  const own = useOwnPlayer(scenario.id, { openLink: followLink, prepare: () => scenario });
  const { player, view } = own;
  const run = { ...own, open: () => void player.seek(1) };
  const root = useRef<HTMLDivElement>(null);

  useEffect(() => void player.open(scenario, AGREE), [player, scenario]);
  useEffect(() => {
    void player.seek((sight.position ?? Infinity) + 1);
    if (sight.takesFocus) root.current?.querySelector<HTMLElement>('[role=listbox]')?.focus();
  }, [player, sight]);

  const checked = useFindings(view.trace);
  const findingsAt = showsAnswer && typeof checked === 'object' ? checked.at : undefined;

  const messages = view.trace.events.flatMap(({ type }, at) => (type === 'wire' ? at : []));
  const numberAt = (position: number): number | undefined =>
    messages.indexOf(position) + 1 || undefined;
  const isBroken = view.scenario.id === file.broken.id;
  const standsOut = file.suspects.find(({ id }) => id === (showsAnswer ? file.first : message));
  const highlighted = isBroken && standsOut ? numberAt(standsOut.position) : undefined;

  const selected = file.suspects.find(({ position }) => position === view.cursor - 1);
  function mark(): void {
    change(draftDiagnosis(file.id, { message: selected?.id }));
    onReturn();
  }

  return (
    <div ref={root} className={styles.run}>
      <Frame
        {...run}
        onFinish={ignore}
        toolbar={
          <div className={`${toolbar.toolbar} ${styles.toolbar}`}>
            <Button size="small" onClick={onReturn}>
              <ArrowLeft aria-hidden /> Back to the case
            </Button>
            <p data-fixed={!isBroken || undefined}>{isBroken ? 'As reported' : 'With the fix'}</p>
          </div>
        }
        diagram={
          <Diagram
            {...run}
            numbering={{ numberAt, highlighted }}
            findingsAt={findingsAt}
            idle={view.length > 0 ? idleRoles(view.trace) : undefined}
            reword={showsAnswer ? undefined : withoutVerdict}
          />
        }
      >
        <CaseInspector
          view={view}
          number={numberAt(view.cursor - 1)}
          showsAnswer={showsAnswer}
          findings={findingsAt?.(view.cursor - 1) ?? []}
          onMark={selected && mark}
        />
      </Frame>
    </div>
  );
}

/** Reaching the end of the run is not what finishes a case. */
function ignore(): void {
  return undefined;
}
