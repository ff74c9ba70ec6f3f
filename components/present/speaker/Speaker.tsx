import { ArrowLeft, ArrowRight } from 'lucide-react';
import { useEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { InlineText } from '@/components/ui/InlineText';
import { Placeholder } from '@/components/ui/Placeholder';
import { SiteLink } from '@/components/ui/SiteLink';
import type { Shown } from '../create-clicker';
import { labelOf } from '../presentation';
import { notesOf, rightOptions, wordCount } from '../shown-words';
import { Still } from '../SlideView';
import { usePresenterKeys, type Command } from '../use-presenter-keys';
import { useSize } from '../use-size';
import { addressOfView } from '../use-visit';
import { Clock } from './Clock';
import type { Showing } from './second-window';
import styles from './Speaker.module.css';
import { useLookAhead } from './use-look-ahead';
import { useSlidesWindow, type Followed } from './use-slides-window';

/** The second window: for the presenter's own screen, while the room sees the slides. */
export function Speaker({ visit }: { visit: string }): ReactNode {
  const { followed, isOpen, command } = useSlidesWindow();
  usePresenterKeys(command);

  return (
    <div className={styles.speaker}>
      <Clock visit={visit} />
      {followed ? (
        <Notes key={followed.id} {...followed} onCommand={command} />
      ) : (
        <div className={styles.waiting}>
          <Placeholder role="status">
            {isOpen ? (
              <p>Waiting for the slides, in the window that opened this one…</p>
            ) : (
              <p>
                This window has no slides to follow.{' '}
                <SiteLink href={addressOfView()}>Open the slides</SiteLink>, and choose{' '}
                <b>More → Open a second window</b> there.
              </p>
            )}
          </Placeholder>
        </div>
      )}
    </div>
  );
}

function Notes(props: Followed & { onCommand: (command: Command) => void }): ReactNode {
  const { presentation, place, isBlank, showsNotes, onCommand } = props;
  const { now, next } = useLookAhead(presentation, place);
  useEffect(() => void (document.title = `Notes: ${presentation.title}`), [presentation]);

  return (
    <>
      <p className={styles.where} role="status">
        <b>{now && labelOf(now.part, presentation)}</b> <span>{now && wordCount(now)}</span>
      </p>
      <section className={styles.notes} aria-label="Notes" tabIndex={0}>
        {now &&
          paragraphsOf(now).map((text, at) => (
            <p key={at}>
              <InlineText>{text}</InlineText>
            </p>
          ))}
      </section>
      <div className={styles.slides}>
        <Preview label="Now" shown={now} room={props} remark={isBlank && 'The screen is blank'} />
        <Preview
          label="Next"
          shown={next}
          room={props}
          remark={next === null && 'This is the last slide'}
        />
      </div>
      <div className={styles.controls} role="group" aria-label="Presenter controls">
        <Button data-repeats onClick={() => onCommand('previous')}>
          <ArrowLeft aria-hidden /> Back
        </Button>
        <Button data-repeats variant="primary" onClick={() => onCommand('next')}>
          Step <ArrowRight aria-hidden />
        </Button>
        <Button variant="quiet" onClick={() => onCommand('notes')}>
          {showsNotes ? 'Hide' : 'Show'} the room’s notes
        </Button>
        <Button variant="quiet" onClick={() => onCommand('blank')}>
          {isBlank ? 'Show the slide' : 'Blank the screen'}
        </Button>
      </div>
    </>
  );
}

/** While the room thinks about a question, the presenter has its answer. */
function paragraphsOf(shown: Shown): string[] {
  const { beat } = shown;
  if (beat.is === 'slide') return [notesOf(shown)];
  const right = rightOptions(beat.question).map((option) => `Answer: ${option}`);
  const answer = [...right, beat.question.explanation ?? ''];
  return beat.is === 'question' ? [notesOf(shown), ...answer] : answer;
}

interface PreviewProps {
  label: string;
  shown: Shown | null | undefined;
  room: Showing;
  remark: string | false;
}

function Preview({ label, shown, room, remark }: PreviewProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const { width = 0, height = 0 } = useSize(box) ?? {};
  const scale = Math.min((width - 2) / room.stage.width, height / room.stage.height);

  return (
    <section className={styles.preview} aria-label={label}>
      <p>
        {label} {remark && <b>{remark}</b>}
      </p>
      <div ref={box} style={{ '--still-scale': Math.max(0, scale) } as CSSProperties}>
        {shown && <Still shown={shown} showsNotes={room.showsNotes} stage={room.stage} />}
      </div>
    </section>
  );
}
