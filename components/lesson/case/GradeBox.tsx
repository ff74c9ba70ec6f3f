import { CircleCheck, CircleX } from 'lucide-react';
import type { ReactNode, Ref } from 'react';
import styles from './CaseVerdict.module.css';

interface GradeProps {
  isRight: boolean;
  children: ReactNode;
}

/** Whether an answer in several parts is right. It can take the focus. */
export function GradeBox({
  ref,
  isRight,
  children,
}: GradeProps & { ref: Ref<HTMLDivElement> }): ReactNode {
  return (
    <div
      ref={ref}
      tabIndex={-1}
      role="group"
      aria-label="Your grade"
      className={styles.grade}
      data-right={isRight}
    >
      <strong>{isRight ? 'That’s right.' : 'Not quite.'}</strong>
      {children}
    </div>
  );
}

export function GradePart({ name, isRight, children }: GradeProps & { name: string }): ReactNode {
  const Icon = isRight ? CircleCheck : CircleX;
  return (
    <p data-right={isRight}>
      <Icon size={17} role="img" aria-label={isRight ? 'Right' : 'Wrong'} />
      <span>
        <b>{name}:</b> {children}
      </span>
    </p>
  );
}
