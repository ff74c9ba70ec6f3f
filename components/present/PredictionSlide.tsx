import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { InlineText } from '@/components/ui/InlineText';
import type { Prediction } from '@/lessons/schema';
import styles from './Slide.module.css';

interface PredictionSlideProps {
  label: string;
  prediction: Prediction;
  isRevealed: boolean;
  showsNotes: boolean;
}

export function PredictionSlide(props: PredictionSlideProps): ReactNode {
  const { label, prediction, isRevealed, showsNotes } = props;
  const { prompt, options } = prediction;
  const explanation = options.find(({ right }) => right)?.explanation ?? '';

  return (
    <div className={styles.slide} role="group" aria-label={label}>
      <h2 className={styles.prompt} aria-live="polite">
        <InlineText>{prompt}</InlineText>
      </h2>
      <ol className={styles.options}>
        {options.map(({ id, text, right = false }, at) => (
          <li key={id} data-right={isRevealed ? right : undefined}>
            <b>{'ABCDEF'[at]}</b>
            <span>
              <InlineText>{text}</InlineText>
            </span>
            {isRevealed && right && <Check size={32} role="img" aria-label="Right" />}
          </li>
        ))}
      </ol>
      {showsNotes && (
        <p className={styles.notes} role="note">
          <InlineText>
            {isRevealed
              ? `${explanation} Step on to see it.`
              : 'Hands up, and then step for the answer.'}
          </InlineText>
        </p>
      )}
    </div>
  );
}
