import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { dismissNotice, notifyOfProblem } from '@/components/playground/notice';
import { NoticeBar } from '@/components/playground/NoticeBar';
import { useDropOrPaste } from '@/components/share/use-import';
import { Loading } from '@/components/ui/Placeholder';
import { canStep, type View } from '@/playground/engine/player/view';
import { Bar } from './Bar';
import { FirstHints } from './FirstHints';
import { useClickerStore } from './page-clicker';
import styles from './Presenter.module.css';
import type { Opening } from './read-address';
import { PROJECTOR, SlideView } from './SlideView';
import { useSecondWindow } from './speaker/second-window';
import { useDeckCheck } from './use-deck-check';
import { usePlace } from './use-place';
import { usePresenterKeys, type Command } from './use-presenter-keys';
import { useSize } from './use-size';

const SMALLEST_ZOOM = 0.56;

/** A presentation for a room: one slide to a press, in large type. */
export function Slides({ visit, ...opening }: Opening & { visit: string }): ReactNode {
  const { presentation, isDefault } = opening;
  const clicker = useStore(
    useClickerStore(presentation, { onProblem: notifyOfProblem, submitForm }),
  );
  const { shown } = clicker;
  usePlace(visit, opening, clicker);
  useDeckCheck(presentation, shown?.place.part === 0);
  const pickFile = useDropOrPaste(openFile);
  const [showsNotes, setShowsNotes] = useState(true);
  const [isBlank, setBlank] = useState(false);

  function runCommand(command: Command): void {
    if (command === 'notes') setShowsNotes(!showsNotes);
    else if (command === 'fullScreen') toggleFullScreen();
    else if (command === 'blank' || isBlank) setBlank(!isBlank);
    else {
      // A clicker has no other way to take a notice off the screen.
      dismissNotice();
      void clicker[command]();
    }
  }
  usePresenterKeys(runCommand);
  useSecondWindow(presentation, { place: shown?.place, isBlank, showsNotes }, runCommand);
  useEffect(() => leaveFullScreen, []);

  const screen = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(screen) ?? PROJECTOR;
  const zoom = Math.min(width / PROJECTOR.width, height / PROJECTOR.height);

  return (
    <div ref={screen} className={styles.screen} aria-busy={clicker.isOpening}>
      <div className={styles.stage} style={{ zoom: Math.max(SMALLEST_ZOOM, zoom) }} inert={isBlank}>
        {shown && (
          <Bar
            presentation={presentation}
            shown={shown}
            showsNotes={showsNotes}
            onCommand={runCommand}
            onPart={(part) => void clicker.goTo({ part })}
            onPickFile={pickFile}
          />
        )}
        <div className={styles.notice}>
          <NoticeBar />
        </div>
        {shown ? (
          <SlideView
            shown={shown}
            isLast={shown.place.part === presentation.parts.length - 1}
            showsNotes={showsNotes}
          >
            {shown.place.part === 0 && <FirstHints onPickFile={isDefault && pickFile} />}
          </SlideView>
        ) : (
          <Loading what="the slides" />
        )}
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

function openFile(file: File | string): void {
  import('./present-file').then(
    ({ presentFile }) => presentFile(file),
    () =>
      notifyOfProblem('The importer could not be downloaded. Check your connection.', () =>
        openFile(file),
      ),
  );
}

function submitForm(view: View): boolean {
  // Only the presenter can say what the model writes, so a press is not taken for that.
  if (!canStep(view) && view.trace.openQuestions()[0]?.event.type === 'model-turn') return false;
  // A form that was gone back to is sent again only if it has been changed.
  const form = document.querySelector<HTMLFormElement>(
    `[data-questions] form${canStep(view) ? '[data-changed]' : ''}`,
  );
  form?.requestSubmit();
  return form !== null;
}

function leaveFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) leaveFullScreen();
  else if (document.fullscreenEnabled) void document.documentElement.requestFullscreen();
}
