import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { StateIcon } from '@/components/progress/overview/StateIcon';
import { Button } from '@/components/ui/Button';
import { Code } from '@/components/ui/Code';
import { Dialog } from '@/components/ui/Dialog';
import { InlineText } from '@/components/ui/InlineText';
import { count } from '@/playground/analysis/explain/phrasing';
import { Masker } from '@/playground/secrets/masker';
import type { PersonRow, Work } from './class-table';
import styles from './PersonDialog.module.css';
import { exportTimeOf } from './roster';

/** Many times any exercise's solution. Colouring a backup's 5 MB would freeze the page. */
const MAX_CODE_LENGTH = 50_000;

interface PersonDialogProps {
  person: PersonRow;
  /** The exercise or case to open at. */
  workKey?: string;
  onRemove: () => void;
  onClose: () => void;
}

export function PersonDialog({ person, workKey, onRemove, onClose }: PersonDialogProps): ReactNode {
  const { name, file, lessons, work, stuck } = person;
  const time = exportTimeOf(file);
  const begun = lessons.filter(({ standings }) =>
    standings.some(({ state }) => state !== 'not-started'),
  );
  // A key that one file names as a key may be in another with no name.
  const masker = useMemo(() => {
    const made = new Masker();
    for (const { source } of Object.values(file.backup.code.files)) {
      if (source.length <= MAX_CODE_LENGTH) made.learn(source, 'code');
    }
    return made;
  }, [file]);

  return (
    <Dialog title={name} onClose={onClose}>
      <div className={styles.person}>
        <p className={styles.file}>
          From “<bdi>{file.fileName}</bdi>”
          {time !== undefined &&
            `, exported ${new Date(time).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' })}`}
          .
        </p>
        <div role="group" aria-label="Work" tabIndex={0} className={styles.lessons}>
          {begun.length === 0 && <p>No lesson is begun.</p>}
          {begun.map(({ lesson, finished, standings }) => (
            <div key={lesson.slug}>
              <h4>
                {lesson.number} · {lesson.title}{' '}
                <small>{`${finished} of ${standings.length} finished`}</small>
              </h4>
              {work
                .filter((each) => each.lesson === lesson.number && each.state !== 'not-started')
                .map((each) => (
                  <WorkItem
                    key={each.key}
                    work={each}
                    masker={masker}
                    startsOpen={each.key === (workKey ?? stuck[0]?.key)}
                  />
                ))}
            </div>
          ))}
        </div>
        <Button className={styles.remove} variant="quiet" onClick={onRemove}>
          Remove from the table
        </Button>
      </div>
    </Dialog>
  );
}

interface WorkItemProps {
  work: Work;
  masker: Masker;
  startsOpen: boolean;
}

function WorkItem({ work, masker, startsOpen }: WorkItemProps): ReactNode {
  const { title, state, detail, source } = work;
  const [isOpen, setOpen] = useState(startsOpen);
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (startsOpen) root.current?.scrollIntoView({ block: 'nearest' });
  }, [startsOpen]);

  const line = (
    <>
      <StateIcon state={state} />
      <span>
        <InlineText>{title}</InlineText>{' '}
        {source !== undefined && (
          <span className={styles.toggle}>{isOpen ? 'Hide code' : 'Show code'}</span>
        )}
      </span>{' '}
      <small>{detail}</small>
    </>
  );

  return (
    <div ref={root} className={styles.work}>
      {source === undefined ? (
        <p className={styles.line}>{line}</p>
      ) : (
        <details open={isOpen} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
          <summary className={styles.line}>{line}</summary>
          {isOpen && <MaskedCode source={source} masker={masker} label={`Code for ${title}`} />}
        </details>
      )}
    </div>
  );
}

interface MaskedCodeProps {
  source: string;
  masker: Masker;
  label: string;
}

function MaskedCode({ source, masker, label }: MaskedCodeProps): ReactNode {
  if (source.length > MAX_CODE_LENGTH)
    return <p>It is not shown, since it has more than {count(MAX_CODE_LENGTH, 'character')}.</p>;
  if (source.trim() === '') return <p>The code is empty.</p>;
  return <Code source={masker.hide(source)} label={label} wraps />;
}
