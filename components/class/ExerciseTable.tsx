import type { ReactNode } from 'react';
import { InlineText } from '@/components/ui/InlineText';
import type { ExerciseRow } from './class-table';
import { OpenButtons, type OnOpen } from './OpenButtons';
import styles from './Tables.module.css';

interface ExerciseTableProps {
  exercises: ExerciseRow[];
  onOpen: OnOpen;
}

export function ExerciseTable({ exercises, onOpen }: ExerciseTableProps): ReactNode {
  if (exercises.length === 0) return <p className={styles.nothing}>Nobody has begun one yet.</p>;
  return (
    <table className={styles.table} aria-label="Exercises">
      <thead>
        <tr>
          <th scope="col" className={styles.exercise}>
            Exercise or case
          </th>
          {['Solved', 'Revealed', 'Stuck'].map((title) => (
            <th key={title} scope="col" className={styles.number}>
              {title}
            </th>
          ))}
          <th scope="col">Who is stuck</th>
        </tr>
      </thead>
      <tbody>
        {exercises.map(({ key, lesson, title, stuck, revealed, solved }) => (
          <tr key={key}>
            <th scope="row">
              <small>{lesson} ·</small> <InlineText>{title}</InlineText>
              <small className={styles.narrow}>
                {solved} solved, {revealed} revealed, {stuck.length} stuck
              </small>
            </th>
            <td className={styles.number}>{solved}</td>
            <td className={styles.number}>{revealed}</td>
            <td className={styles.number}>
              <span data-state={stuck.length > 0 ? 'stuck' : undefined}>{stuck.length}</span>
            </td>
            <td>
              <OpenButtons
                limit={6}
                items={stuck.map((person) => ({
                  label: person.name,
                  onClick: () => onOpen(person, key),
                }))}
              />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
