import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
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
import { useEdits } from './use-edits';
import { showedNotes, usePlace } from './use-place';
import { usePresenterKeys, type Command } from './use-presenter-keys';
import { useSize } from './use-size';

const SMALLEST_ZOOM = 0.56;

/** A presentation for a room: one slide to a press, in large type. */
export function Slides({ visit, ...opening }: Opening & { visit: string }): ReactNode {
  const { start, isDefault } = opening;
  const latest = useEdits(opening.presentation);
  const clicker = useStore(useClickerStore(latest, { onProblem: notifyOfProblem, submitForm }));
  const { presentation, shown } = clicker;
  const [showsNotes, setShowsNotes] = useState(showedNotes);
  usePlace(visit, start, clicker, showsNotes);
  useDeckCheck(presentation, shown?.place.part === 0);
  const pickFile = useDropOrPaste(openFile);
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
  useEffect(() => leaveFullScreen, []);

  const screen = useRef<HTMLDivElement>(null);
  const { width, height } = useSize(screen) ?? PROJECTOR;
  const fit = Math.min(width / PROJECTOR.width, height / PROJECTOR.height);
  const zoom = Math.max(SMALLEST_ZOOM, fit);
  const stage = useMemo(
    () => ({ width: width / zoom, height: height / zoom }),
    [width, height, zoom],
  );
  useSecondWindow(presentation, { place: shown?.place, isBlank, showsNotes, stage }, runCommand);

  return (
    <div ref={screen} className={styles.screen} aria-busy={clicker.isOpening}>
      <div className={styles.stage} style={{ zoom }} inert={isBlank}>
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
