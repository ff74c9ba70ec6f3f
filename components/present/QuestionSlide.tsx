import { Check } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import type { Question } from '@/playground/files/deck/schema';
import styles from './QuestionSlide.module.css';
import { letterOf } from './shown-words';
import { SlideText } from './SlideText';
import { useFit } from './use-fit';

interface QuestionSlideProps {
  label: string;
  question: Question;
  isRevealed: boolean;
  /** Left out, there are none on the slide. */
  notes: string | undefined;
}

export function QuestionSlide(props: QuestionSlideProps): ReactNode {
  const { label, question, isRevealed, notes } = props;
  const { prompt, options = [], explanation } = question;
  const hasRight = options.some(({ right }) => right);
  const box = useRef<HTMLDivElement>(null);
  useFit(box, 13);

  return (
    <div ref={box} className={styles.slide} role="group" aria-label={label}>
      <h2 className={styles.prompt} aria-live="polite" data-alone={options.length === 0}>
        <SlideText>{prompt}</SlideText>
      </h2>
      <div className={styles.body}>
        {options.length > 0 && (
          <ol className={styles.options}>
            {options.map(({ text, right = false }, at) => (
              <li key={at} data-right={isRevealed && hasRight ? right : undefined}>
                <b>{letterOf(at)}</b>
                <span>
                  <SlideText>{text}</SlideText>
                </span>
                {isRevealed && right && <Check size={32} role="img" aria-label="Right" />}
              </li>
            ))}
          </ol>
        )}
        {/* With no option to tick, the explanation is the answer, and so it is not a note. */}
        {isRevealed && !hasRight && explanation && (
          <p className={styles.answer}>
            <SlideText>{explanation}</SlideText>
          </p>
        )}
      </div>
      {notes && (hasRight || !isRevealed) && (
        <p className={styles.notes} role="note">
          <SlideText>{notes}</SlideText>
        </p>
      )}
    </div>
  );
}
