'use client';

import { ArrowLeft, BookOpenText, CirclePlay, CodeXml, X } from 'lucide-react';
import {
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { LazyPlayground } from '@/components/stepper/LazyPlayground';
import { Button } from '@/components/ui/Button';
import { Divider } from '@/components/ui/Divider';
import { onDemand } from '@/components/ui/on-demand';
import type { Walkthrough } from '@/lessons/lesson';
import { FillButton } from './FillButton';
import styles from './LessonLayout.module.css';
import { StageProvider, useStage, type Pane } from './stage';
import { WalkthroughContext } from './Steps';
import { useStageHistory } from './use-stage-history';

const Workbench = onDemand(
  'the editor',
  async () => (await import('./exercise/Workbench')).Workbench,
);

interface LessonLayoutProps {
  /** Left out, the page has no playground of its own, and an activity fills that pane. */
  walkthrough?: Walkthrough;
  /** What the tab of the text is called, on a narrow screen. */
  textTitle?: string;
  children: ReactNode;
}

/** A lesson's text with the playground beside it, or behind it on a narrow screen. */
export function LessonLayout(props: LessonLayoutProps): ReactNode {
  return (
    <StageProvider>
      <Panes {...props} />
    </StageProvider>
  );
}

function Panes({ walkthrough, textTitle = 'Lesson', children }: LessonLayoutProps): ReactNode {
  const { exercise, standIn, isCoding, isFilled, pane } = useStage((stage) => stage);
  const [share, setShare] = useState(44);
  usePaneFocus(pane);
  useStageHistory();

  return (
    <main
      id="content"
      className={styles.layout}
      style={{ '--chosen-share': `${share}%` } as CSSProperties}
      data-pane={pane}
      data-filled={isFilled || undefined}
    >
      <PaneTabs textTitle={textTitle} />
      <div id="lesson-pane" className={styles.lesson}>
        <WalkthroughContext value={walkthrough}>{children}</WalkthroughContext>
      </div>
      <section id="playground-pane" className={styles.playground} aria-label="Playground">
        <h1 className={`${styles.paneTitle} visually-hidden`}>Playground</h1>
        <FillButton />
        <Divider
          className={styles.divider}
          label="Width of the lesson"
          orientation="vertical"
          share={share}
          range={[30, 62]}
          shareAt={({ clientX }) => (100 * clientX) / innerWidth}
          onChange={setShare}
        />
        <div className={styles.layer} inert={isCoding}>
          {standIn?.node ?? (walkthrough && <CuedPlayground walkthrough={walkthrough} />)}
        </div>
        {exercise && (
          <div className={styles.layer} inert={!isCoding}>
            <Workbench key={exercise.id} exercise={exercise} />
          </div>
        )}
      </section>
    </main>
  );
}

function CuedPlayground({ walkthrough }: { walkthrough: Walkthrough }): ReactNode {
  const { cue, highlighted, highlight, show } = useStage((stage) => stage);
  const opening = useMemo(() => ({ scenario: walkthrough.scenario }), [walkthrough.scenario]);
  return (
    <>
      <Instruction />
      <LazyPlayground
        cue={cue ?? opening}
        markers={{ ...walkthrough, highlighted, onHighlight: highlight }}
        onShow={show}
      />
    </>
  );
}

/**
 * When a button in the text brings the playground to the front, the button itself is hidden.
 * This takes the focus along, and returns it when the reader comes back.
 */
function usePaneFocus(pane: Pane): void {
  const cameFrom = useRef<HTMLElement>(undefined);

  useLayoutEffect(() => {
    const { activeElement: focused } = document;
    if (pane === 'lesson') {
      cameFrom.current?.focus({ preventScroll: true });
      cameFrom.current = undefined;
    } else if (
      focused instanceof HTMLElement &&
      getComputedStyle(focused).visibility === 'hidden'
    ) {
      cameFrom.current = focused;
      document.querySelector<HTMLElement>('[data-step]')?.focus();
    }
  }, [pane]);
}

const TEXT = { pane: 'lesson', Icon: BookOpenText } as const;
const PLAYGROUND = { pane: 'playground', title: 'Playground', Icon: CirclePlay } as const;
const EXERCISE = { pane: 'playground', title: 'Exercise', Icon: CodeXml } as const;

/** Switches between the two halves of a lesson, where there is room for only one. */
function PaneTabs({ textTitle }: { textTitle: string }): ReactNode {
  const current = useStage(({ pane }) => pane);
  const isCoding = useStage((stage) => stage.isCoding);
  const showPane = useStage((stage) => stage.showPane);
  const tabs = [{ ...TEXT, title: textTitle }, isCoding ? EXERCISE : PLAYGROUND];

  function switchWithArrows(event: KeyboardEvent): void {
    if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
    event.preventDefault();
    const pane: Pane = current === 'lesson' ? 'playground' : 'lesson';
    showPane(pane);
    document.getElementById(`${pane}-tab`)?.focus();
  }

  return (
    <div className={styles.tabs} role="tablist" aria-label="View" onKeyDown={switchWithArrows}>
      {tabs.map(({ pane, title, Icon }) => (
        <button
          key={pane}
          id={`${pane}-tab`}
          type="button"
          role="tab"
          aria-selected={pane === current}
          aria-controls={`${pane}-pane`}
          tabIndex={pane === current ? 0 : -1}
          onClick={() => showPane(pane)}
        >
          <Icon size={16} aria-hidden />
          {title}
        </button>
      ))}
    </div>
  );
}

/** Repeats, above the playground, what the lesson last asked the reader to do there. */
function Instruction(): ReactNode {
  const { instruction, cue, exercise, isCoding, openExercise, showPane, dismissInstruction } =
    useStage((stage) => stage);
  if (isCoding) return null;

  if (exercise && cue?.evidence) {
    return (
      <div className={styles.instruction} data-evidence>
        {/* The link that was pressed is now hidden. From here, the arrow keys step. */}
        <Button
          variant="primary"
          size="small"
          autoFocus
          data-cues
          onClick={() => openExercise(exercise)}
        >
          <ArrowLeft aria-hidden /> Back to your code
        </Button>
        <div>{instruction}</div>
      </div>
    );
  }
  if (!instruction) return null;

  return (
    <div className={styles.instruction}>
      <CirclePlay size={15} aria-hidden />
      <div>{instruction}</div>
      {cue?.stop && !cue.stop.andNextMessage && (
        <Button
          className={styles.choose}
          variant="primary"
          size="small"
          onClick={() => showPane('lesson')}
        >
          Choose
        </Button>
      )}
      <Button variant="quiet" size="small" aria-label="Dismiss" onClick={dismissInstruction}>
        <X aria-hidden />
      </Button>
    </div>
  );
}
