import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { count } from '@/playground/analysis/explain/phrasing';
import styles from './ClassPage.module.css';
import type { ClassFile, Roster } from './roster';

/** A longer list would push the table off the screen, so it starts closed. */
const SHORT_LIST = 4;

interface FileNotesProps {
  roster: Roster;
  onCount: (file: ClassFile) => void;
  onDismiss: () => void;
}

/** The files that were left out, and the rows that may be one person. */
export function FileNotes({ roster, onCount, onDismiss }: FileNotesProps): ReactNode {
  const { people, leftOut, doubts } = roster;
  return (
    <>
      {leftOut.length > 0 && (
        <details className={styles.notes} open={leftOut.length <= SHORT_LIST || !people.length}>
          <summary>{count(leftOut.length, 'file')} left out</summary>
          <ul aria-label="Files left out">
            {leftOut.map(({ file, reason, mayBeAnother }) => (
              <li key={file.id}>
                <b>
                  <bdi>{file.fileName}</bdi>:
                </b>{' '}
                {reason}{' '}
                {mayBeAnother && (
                  <Button size="small" onClick={() => onCount(file)}>
                    Count as another person
                  </Button>
                )}
              </li>
            ))}
          </ul>
          <Button size="small" onClick={onDismiss}>
            Clear this list
          </Button>
        </details>
      )}
      {doubts.length > 0 && (
        <details className={styles.notes}>
          <summary>Check that nobody counts twice</summary>
          <ul aria-label="Rows to check">
            {doubts.map((doubt) => (
              <li key={doubt}>{doubt}</li>
            ))}
          </ul>
          <p>To remove a row, press the name in the table.</p>
        </details>
      )}
    </>
  );
}
