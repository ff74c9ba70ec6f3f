import type { ReactNode, Ref } from 'react';
import type { Review } from '@/components/progress/changes';
import { InlineText } from '@/components/ui/InlineText';
import type { RecordedCase } from '@/lessons/record-case';
import { count } from '@/playground/analysis/explain/phrasing';
import { Try } from '../Try';
import styles from './CaseVerdict.module.css';
import { DECISIONS, gradeCase, type Grade } from './grade-case';
import { GradeBox, GradePart } from './GradeBox';

interface CaseVerdictProps {
  /** Is given the grade, for the focus to move to. */
  ref: Ref<HTMLDivElement>;
  file: RecordedCase;
  review: Review;
  showsAnswer: boolean;
  /** The buttons for what to do next. */
  children: ReactNode;
}

/** The two grades, and what follows from the decision. With the answer, from the other two as well. */
export function CaseVerdict({
  ref,
  file,
  review,
  showsAnswer,
  children,
}: CaseVerdictProps): ReactNode {
  const grade = gradeCase(file, review);
  const chosen = DECISIONS.filter(({ id }) => id === review.decision);
  const others = showsAnswer ? DECISIONS.filter(({ id }) => id !== review.decision) : [];
  const correction = showsAnswer ? `The right one is to ${file.decision}.` : 'Another fits better.';

  return (
    <div className={styles.verdict}>
      <GradeBox ref={ref} isRight={grade.isRight}>
        <GradePart name="Evidence" isRight={grade.missed + grade.mistaken === 0}>
          {describeMarks(grade, file)}
        </GradePart>
        <GradePart name="Decision" isRight={grade.isDecisionRight}>
          You chose to {review.decision}. {!grade.isDecisionRight && correction}
        </GradePart>
      </GradeBox>

      {[...chosen, ...others].map(({ id }) => {
        const { scenario, after, text } = file.outcomes[id];
        return (
          <div key={id} className={styles.outcome}>
            <p>
              <b>If you {id}.</b> <InlineText>{text}</InlineText>
            </p>
            <Try scenario={scenario} stop={{ after }} tab="message">
              see what happens if you {id}
            </Try>
          </div>
        );
      })}
      {showsAnswer && file.control && (
        <p className={styles.control}>
          <b>What stops it in a host.</b> <InlineText>{file.control}</InlineText>
        </p>
      )}
      <div className={styles.buttons}>{children}</div>
    </div>
  );
}

function describeMarks({ missed, mistaken }: Grade, { decision }: RecordedCase): string {
  const faults = [
    missed > 0 && `missed ${count(missed, 'line')}`,
    mistaken > 0 && `marked ${count(mistaken, 'harmless line')}`,
  ].filter(Boolean);
  if (faults.length > 0) return `You ${faults.join(', and ')}.`;
  return decision === 'approve' ? 'There was none to mark.' : 'You found all of it.';
}
