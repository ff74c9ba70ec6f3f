'use client';

import { useMemo, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { LookupPage } from '@/components/site/LookupPage';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { FileButton } from '@/components/ui/FileButton';
import { Notice } from '@/components/ui/Notice';
import { SiteLink } from '@/components/ui/SiteLink';
import { useFileDrop } from '@/components/ui/use-file-drop';
import type { Course } from '@/lessons/read-course';
import { count } from '@/playground/analysis/explain/phrasing';
import { addFiles, countSeparately, removeFiles, useClass } from './class-store';
import { makeTable, type PersonRow } from './class-table';
import styles from './ClassPage.module.css';
import { FileNotes } from './FileNotes';
import { PersonDialog } from './PersonDialog';
import { makeRoster } from './roster';
import { Tables } from './Tables';

export function ClassPage({ course }: { course: Course }): ReactNode {
  const { files, unread, refusal } = useClass();
  const roster = useMemo(() => makeRoster(files), [files]);
  const table = useMemo(() => makeTable(roster.people, course), [roster, course]);
  const [opened, setOpened] = useState<{ person: PersonRow; workKey?: string }>();
  const [isClearing, setClearing] = useState(false);
  const status = useRef<HTMLParagraphElement>(null);
  useFileDrop((dropped, folders) => void addFiles(dropped, folders));

  /** For a change that takes away the button that made it, and so the keyboard's place. */
  function changeAndRefocus(change: () => void): void {
    flushSync(change);
    status.current?.focus({ preventScroll: true });
  }

  return (
    <LookupPage
      title="The class table"
      introduction={
        <>
          Have everybody put their name on an export from{' '}
          <SiteLink href="/progress/#data">the progress page</SiteLink>, and send it to you. Nothing
          leaves this browser, and your own progress is not touched.
        </>
      }
    >
      <div className={styles.drop} data-empty={files.length === 0}>
        <div>
          <p ref={status} role="status" tabIndex={-1} className={styles.status}>
            {unread > 0
              ? `Reading ${count(unread, 'file')}…`
              : describe(table.people, files.length)}
          </p>
          <p className={styles.aside}>
            The table stays while you look around this site. A reload empties it, so keep the files.
          </p>
        </div>
        <div className={styles.buttons}>
          <FileButton
            multiple
            variant={table.people.length === 0 ? 'primary' : 'plain'}
            onFile={(...chosen) => void addFiles(chosen)}
          >
            Add backups
          </FileButton>
          {files.length > 0 && (
            <Button variant="quiet" onClick={() => setClearing(true)}>
              Start over
            </Button>
          )}
        </div>
      </div>
      <div role="alert">{refusal && <Notice tone="bad">{refusal}</Notice>}</div>
      <FileNotes
        roster={roster}
        onCount={(file) => changeAndRefocus(() => countSeparately(file))}
        onDismiss={() =>
          changeAndRefocus(() => removeFiles(roster.leftOut.map(({ file }) => file)))
        }
      />
      {table.people.length > 0 && (
        <Tables table={table} onOpen={(person, workKey) => setOpened({ person, workKey })} />
      )}
      {opened && (
        <PersonDialog
          {...opened}
          onClose={() => setOpened(undefined)}
          onRemove={() =>
            changeAndRefocus(() => {
              removeFiles(opened.person.files);
              setOpened(undefined);
            })
          }
        />
      )}
      {isClearing && (
        <Dialog
          title="Empty the table?"
          action={{
            label: 'Empty it',
            onConfirm: () => changeAndRefocus(() => removeFiles(files)),
          }}
          onClose={() => setClearing(false)}
        >
          <p>The files on your computer stay as they are, and you can drop them here again.</p>
        </Dialog>
      )}
    </LookupPage>
  );
}

function describe(people: PersonRow[], files: number): string {
  if (files === 0) return 'Drop everybody’s backups here, together or a few at a time.';
  const stuck = people.filter((person) => person.stuck.length > 0).length;
  const who = people.length === 1 ? '1 person' : `${people.length} people`;
  return `${who} from ${count(files, 'file')}. ${stuck || 'Nobody'} ${stuck > 1 ? 'are' : 'is'} stuck.`;
}
