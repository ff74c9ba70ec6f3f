import { Printer } from 'lucide-react';
import { memo, useEffect, useState, type ReactNode } from 'react';
import { NoticeBar } from '@/components/playground/NoticeBar';
import { Button } from '@/components/ui/Button';
import buttons from '@/components/ui/Button.module.css';
import { InlineText } from '@/components/ui/InlineText';
import { Notice } from '@/components/ui/Notice';
import { SiteLink } from '@/components/ui/SiteLink';
import { count } from '@/playground/analysis/explain/phrasing';
import { hasAnswer } from '../beats';
import type { Shown } from '../create-clicker';
import { titleOf, type Presentation } from '../presentation';
import { isOpening, notesOf, rightOptions } from '../shown-words';
import { Still } from '../SlideView';
import { createPageClicker } from '../page-clicker';
import { addressOfView } from '../use-visit';
import { collectSlides, wordMaking } from './collect-slides';
import styles from './Handout.module.css';

/** A slide with its number in the handout. A question and its answer share one. */
interface Numbered {
  number: number;
  shown: Shown;
}

/** Every slide with its notes, for paper. The answers to the room's questions come last. */
export function Handout({ presentation }: { presentation: Presentation }): ReactNode {
  const { parts, problems, isDone } = useSlides(presentation);
  const all = parts.flat();
  const answers = all.filter(({ shown }) => shown.beat.is === 'answer');

  return (
    <div className={styles.handout} aria-busy={!isDone}>
      <div className={styles.tools} data-done={isDone}>
        {isDone ? (
          <p role="status">{count(all.length - answers.length, 'slide')}</p>
        ) : (
          <label>
            {wordMaking(presentation, parts.length)}
            <progress value={parts.length} max={presentation.parts.length} />
          </label>
        )}
        <SiteLink className={buttons.button} href={addressOfView()}>
          Present
        </SiteLink>
        <Button variant="primary" disabled={!isDone} onClick={() => print()}>
          <Printer aria-hidden /> Print
        </Button>
      </div>
      <NoticeBar />
      {problems.map((problem, at) => (
        <Notice key={at} tone="caution">
          <InlineText>{problem}</InlineText>
        </Notice>
      ))}
      {!presentation.source && <h2 className={styles.title}>{presentation.title}</h2>}
      {parts.map((slides, at) => (
        <Part key={at} slides={slides} />
      ))}
      {isDone && answers.length > 0 && <Answers answers={answers} />}
    </div>
  );
}

interface Made {
  parts: Numbered[][];
  problems: string[];
  isDone: boolean;
}

function useSlides(presentation: Presentation): Made {
  const [made, setMade] = useState<Made>({ parts: [], problems: [], isDone: false });

  useEffect(() => {
    const making = new AbortController();
    const parts: Numbered[][] = [];
    const problems: string[] = [];
    const onProblem = (problem: string): void => void problems.push(problem);
    const publish = (isDone: boolean): void =>
      setMade({ parts: [...parts], problems: [...problems], isDone });

    async function make(): Promise<void> {
      let number = 0;
      const clicker = createPageClicker(presentation, { onProblem });
      for await (const slides of collectSlides(clicker, onProblem)) {
        if (making.signal.aborted) return;
        // The end is for a room.
        if (presentation.source && parts.length === presentation.parts.length - 1) break;
        parts.push(
          slides.map((shown) => ({
            shown,
            number: shown.beat.is === 'answer' ? number : ++number,
          })),
        );
        publish(false);
      }
      publish(true);
    }
    void make();
    return () => making.abort();
  }, [presentation]);

  return made;
}

/** A lesson has hundreds of slides, and those that are made are not drawn again for each new part. */
const Part = memo(function Part({ slides }: { slides: Numbered[] }): ReactNode {
  return slides.map(
    ({ number, shown }) =>
      shown.beat.is !== 'answer' && (
        <article key={number} className={styles.slide} aria-label={`Slide ${number}`}>
          <Still shown={shown} />
          <div className={styles.notes}>
            <p className={styles.number}>
              <b>{number}</b> {!isOpening(shown) && `· ${titleOf(shown.part)}`}
            </p>
            <p>
              <InlineText>{notesBeside(shown)}</InlineText>
            </p>
          </div>
        </article>
      ),
  );
});

/** An opening slide has its notes on it, but long ones are small there. */
function notesBeside(shown: Shown): string {
  const { beat } = shown;
  if (beat.is !== 'slide') return hasAnswer(beat.question) ? 'The answer is at the end.' : '';
  const notes = notesOf(shown);
  return isOpening(shown) && notes.length < 400 ? '' : notes;
}

function Answers({ answers }: { answers: Numbered[] }): ReactNode {
  return (
    <section className={styles.answers} aria-labelledby="answers">
      <h2 id="answers" className={styles.title}>
        Answers
      </h2>
      {answers.map(
        ({ number, shown: { beat } }) =>
          beat.is === 'answer' && (
            <div key={number}>
              <h3>
                Slide {number}. <InlineText>{beat.question.prompt}</InlineText>
              </h3>
              {[...rightOptions(beat.question), beat.question.explanation ?? ''].map((text, at) => (
                <p key={at}>
                  <InlineText>{text}</InlineText>
                </p>
              ))}
            </div>
          ),
      )}
    </section>
  );
}
