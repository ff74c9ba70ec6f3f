import { useId, type ReactNode } from 'react';
import type { Diagnosis } from '@/components/progress/progress';
import { Button } from '@/components/ui/Button';
import { Form } from '@/components/ui/Form';
import { Select } from '@/components/ui/Select';
import { CULPRIT_IDS, CULPRITS, type Culprit } from '@/playground/content/cases/culprits';
import type { Suspect } from '@/lessons/record-debug-case';
import review from '../case/CaseCard.module.css';
import form from '../checkpoint/AnswerForm.module.css';
import styles from './Investigation.module.css';

interface DiagnosisFormProps {
  suspects: Suspect[];
  diagnosis: Diagnosis;
  disabled: boolean;
  onMark: (message: string) => void;
  onBlame: (culprit: Culprit) => void;
  onHandIn: () => void;
}

export function DiagnosisForm(props: DiagnosisFormProps): ReactNode {
  const { suspects, diagnosis, disabled, onMark, onBlame, onHandIn } = props;
  const id = useId();
  const marked = suspects.find((each) => each.id === diagnosis.message);
  const isComplete = marked !== undefined && diagnosis.culprit !== undefined;

  return (
    <Form onSubmit={() => isComplete && onHandIn()}>
      <label htmlFor={`${id}-message`} className={`${review.task} ${styles.task}`}>
        Which message went wrong first?
      </label>
      <Select
        id={`${id}-message`}
        className={styles.message}
        value={marked?.id ?? ''}
        disabled={disabled}
        onChange={({ target }) => onMark(target.value)}
      >
        <option value="" disabled>
          Mark it in the run, or choose it here
        </option>
        {suspects.map((each) => (
          <option key={each.id} value={each.id}>
            {each.label}
          </option>
        ))}
      </Select>

      <p id={`${id}-culprit`} className={review.task}>
        Whose fault is it?
      </p>
      <div role="radiogroup" aria-labelledby={`${id}-culprit`} className={styles.culprits}>
        {CULPRIT_IDS.map((culprit) => (
          <label key={culprit} className={form.option}>
            <input
              type="radio"
              name="culprit"
              value={culprit}
              checked={culprit === diagnosis.culprit}
              disabled={disabled}
              onChange={() => onBlame(culprit)}
            />
            <span>
              <b>{CULPRITS[culprit].label}</b> <small>{CULPRITS[culprit].meaning}</small>
            </span>
          </label>
        ))}
      </div>
      <Button type="submit" variant={isComplete ? 'primary' : 'plain'} disabled={!isComplete}>
        Check my answer
      </Button>
    </Form>
  );
}
