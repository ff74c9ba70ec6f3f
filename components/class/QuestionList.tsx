import type { ReactNode } from 'react';
import { InlineText } from '@/components/ui/InlineText';
import type { QuestionRow } from './class-table';
import styles from './Tables.module.css';

export function QuestionList({ questions }: { questions: QuestionRow[] }): ReactNode {
  if (questions.length === 0) return <p className={styles.nothing}>Nobody has missed one.</p>;
  return (
    <ol className={styles.questions} aria-label="Missed questions">
      {questions.map(({ key, caption, prompt, rightAnswer, answered, missed, wrongAnswers }) => (
        <li key={key}>
          <p>
            <span data-state="stuck">
              {missed} of {answered} missed it
            </span>{' '}
            <small>{caption}</small>
          </p>
          <p className={styles.prompt}>
            <InlineText>{prompt}</InlineText>
          </p>
          <dl>
            {wrongAnswers.map(({ text, chosen }) => (
              <div key={text}>
                <dt>{chosen} chose</dt>
                <dd>
                  <InlineText>{text}</InlineText>
                </dd>
              </div>
            ))}
            <div>
              <dt className={styles.right}>Right</dt>
              <dd>
                <InlineText>{rightAnswer}</InlineText>
              </dd>
            </div>
          </dl>
        </li>
      ))}
    </ol>
  );
}
