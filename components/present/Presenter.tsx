'use client';

import { useSearchParams } from 'next/navigation';
import { useEffect, useRef, useState, useSyncExternalStore, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { cueFrom, sharedRun, type Cue } from '@/components/playground/cue';
import { notifyOfProblem } from '@/components/playground/notice';
import { NoticeBar } from '@/components/playground/NoticeBar';
import { usePlayer } from '@/components/playground/use-player';
import { followLink } from '@/components/share/follow-link';
import { useImport } from '@/components/share/use-import';
import { Boundary } from '@/components/ui/Boundary';
import { Loading } from '@/components/ui/Placeholder';
import type { Deck } from '@/lessons/lesson';
import type { Prediction } from '@/lessons/schema';
import { findScenario } from '@/playground/content/scenarios';
import { oneCall } from '@/playground/content/scenarios/one-call';
import { Bar } from './Bar';
import { createClicker, predictionAt } from './create-clicker';
import { LastSteps } from './LastSteps';
import { PredictionSlide } from './PredictionSlide';
import styles from './Presenter.module.css';
import { StepSlide } from './StepSlide';
import { keptPlaces, usePlace } from './use-place';
import { usePresenterKeys, type Command } from './use-presenter-keys';
import { useSize } from './use-size';

/** Slides are laid out for the poorest projector, and zoomed to suit any other screen. */
const PROJECTOR = { width: 1024, height: 768 };
const SMALLEST_ZOOM = 0.56;

interface PresenterProps {
  decks: Deck[];
  predictions: Prediction[];
}

/** A run for a room: one step to a press, in large type. */
export function Presenter(props: PresenterProps): ReactNode {
  // The router draws a page before it changes the address, whose fragment may hold the run.
  const isAddressed = useSyncExternalStore(
    subscribeToNothing,
    () => /\/present(\/|\/index\.html)?$/.test(location.pathname),
    () => false,
  );
  return isAddressed ? <Slides {...props} /> : <Loading what="the slides" />;
}

/** React reads a store again once it has drawn the page, and that is enough. */
function subscribeToNothing(): () => void {
  return () => undefined;
}

function Slides({ decks, predictions }: PresenterProps): ReactNode {
  const query = useSearchParams();
  const [{ deck, cues, first, problem }] = useState(() => presentationFor(query, decks));
  const cueFor = (part: number, resumes: boolean): Cue => {
    const cue = cues[part] ?? { scenario: '' };
    // A link has no room for the words of a scenario that the playground does not know.
    const link = resumes && !cue.given && keptPlaces()[part];
    return link ? { scenario: cue.scenario, link } : cue;
  };
  const [opening] = useState(() => cueFor(first, true));
  const run = usePlayer(opening, { openLink: followLink });
  const { player, view } = run;
  // A slide changes only at a press.
  useEffect(() => player.setHolds(true), [player]);
  useImport(player);
  useEffect(() => {
    if (problem) notifyOfProblem(problem);
  }, [problem]);

  const [store] = useState(() =>
    createClicker({
      player,
      predictions,
      first,
      parts: cues.length,
      openPart: (part, resumes) => {
        if (deck)
          history.replaceState(
            { places: keptPlaces() },
            '',
            `?lesson=${deck.slug}&part=${part + 1}`,
          );
        run.open(cueFor(part, resumes));
      },
    }),
  );
  const clicker = useStore(store);
  const place = usePlace(view, clicker.part);
  const [showsNotes, setShowsNotes] = useState(true);
  const [isBlank, setBlank] = useState(false);

  function runCommand(command: Command): void {
    if (command === 'notes') setShowsNotes(!showsNotes);
    else if (command === 'fullScreen') toggleFullScreen();
    else if (command === 'blank' || isBlank) setBlank(!isBlank);
    else clicker[command]();
  }
  usePresenterKeys(runCommand);
  useEffect(() => leaveFullScreen, []);

  const screen = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(screen) ?? PROJECTOR;
  const zoom = Math.min(width / PROJECTOR.width, height / PROJECTOR.height);
  const prediction = predictionAt(view, predictions);
  // The run on show belongs to the old part until the new one has opened.
  const puzzle = deck?.parts.find(({ scenario }) => scenario === view.scenario.id)?.puzzle;

  return (
    <div ref={screen} className={styles.screen} aria-busy={view.isLoading}>
      <div className={styles.stage} style={{ zoom: Math.max(SMALLEST_ZOOM, zoom) }} inert={isBlank}>
        <Bar
          view={view}
          deck={deck}
          clicker={clicker}
          place={place}
          showsNotes={showsNotes}
          onCommand={runCommand}
        />
        <div className={styles.notice}>
          <NoticeBar />
        </div>
        <Boundary what="this slide" resetKey={view}>
          <LastSteps view={view} isPuzzle={puzzle !== undefined} />
          {prediction && clicker.beat !== 'step' ? (
            <PredictionSlide
              label={puzzle ? 'Find the fault' : 'Predict the next message'}
              prediction={prediction}
              isRevealed={clicker.beat === 'answer'}
              showsNotes={showsNotes}
            />
          ) : (
            <StepSlide
              {...run}
              section={deck?.parts[clicker.part]?.section}
              isLast={clicker.part === cues.length - 1}
              puzzle={puzzle}
              isBeforePrediction={prediction !== undefined}
              showsNotes={showsNotes}
            />
          )}
        </Boundary>
      </div>
      {isBlank && (
        <button
          className={styles.blank}
          aria-label="Show the slide"
          onClick={() => runCommand('blank')}
        />
      )}
    </div>
  );
}

function leaveFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) leaveFullScreen();
  else if (document.fullscreenEnabled) void document.documentElement.requestFullscreen();
}

/** What the address asks to have presented. */
interface Presentation {
  deck?: Deck;
  /** At least one. */
  cues: Cue[];
  first: number;
  /** What is wrong with the address. */
  problem?: string;
}

function presentationFor(query: URLSearchParams, decks: readonly Deck[]): Presentation {
  const [slug, id] = [query.get('lesson'), query.get('scenario') ?? oneCall.id];
  const deck = decks.find((each) => each.slug === slug);
  if (deck) {
    const asked = Math.trunc(Number(query.get('part'))) - 1;
    return { deck, cues: deck.parts, first: deck.parts[asked] ? asked : 0 };
  }

  if (slug === null && findScenario(id)) {
    return { cues: [{ ...cueFrom(id, query), link: sharedRun() }], first: 0 };
  }
  const [kind, name] = slug === null ? ['scenario', id] : ['lesson', slug];
  const problem = `There is no ${kind} called “${name.slice(0, 60)}”, so this is the first scenario.`;
  return { cues: [{ scenario: oneCall.id }], first: 0, problem };
}
