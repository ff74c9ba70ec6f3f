'use client';

import { Download, RotateCcw } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { editsStore } from '@/components/editor/saved-edits';
import { useProgress } from '@/components/progress/progress-store';
import { SavingProblem } from '@/components/storage/SavingProblem';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { FileButton } from '@/components/ui/FileButton';
import { ReportNotice, type Report } from '@/components/ui/ReportNotice';
import { SiteLink } from '@/components/ui/SiteLink';
import { MAX_NAME_LENGTH } from './author';
import { BackupError, readBackupFile, type Backup } from './backup';
import { exportBackup, importBackup, resetProgress } from './backup-actions';
import { ConflictDialog } from './ConflictDialog';
import { findConflicts, type Conflict } from './merge';
import { saveName, useName } from './saved-name';
import styles from './SavedData.module.css';

export function SavedData(): ReactNode {
  const { loaded } = useProgress();
  const [report, setReport] = useState<Report>();

  return (
    <div className={styles.data}>
      <div className={styles.action}>
        <Button disabled={!loaded} onClick={() => setReport(exportBackup())}>
          <Download aria-hidden /> Export
        </Button>
        <p>
          One file with your progress, your code and any decks, to keep or to take to another
          browser.
        </p>
        <NameField disabled={!loaded} />
      </div>
      <div className={styles.action}>
        <ImportButton disabled={!loaded} onReport={setReport} />
        <p>Adds an exported file to what is here. Where the code differs, you choose.</p>
      </div>
      <div className={styles.action}>
        <ResetButton disabled={!loaded} onReport={setReport} />
        <p>Starts the course afresh. Your code stays unless you say otherwise.</p>
      </div>
      <ReportNotice report={report} />
      <p className={styles.teaching}>
        Teaching? Make <SiteLink href="/decks/">a deck of your own</SiteLink>, and compare
        everybody’s exports in <SiteLink href="/class/">the class table</SiteLink>.
      </p>
    </div>
  );
}

function NameField({ disabled }: { disabled: boolean }): ReactNode {
  const id = useId();
  return (
    <div className={styles.name}>
      <label htmlFor={id}>Your name, if it is for an instructor</label>
      <input
        id={id}
        value={useName()}
        placeholder="Optional"
        maxLength={MAX_NAME_LENGTH}
        autoComplete="name"
        spellCheck={false}
        disabled={disabled}
        onChange={({ target }) => saveName(target.value)}
      />
    </div>
  );
}

interface ImportButtonProps {
  disabled: boolean;
  onReport: (report: Report | undefined) => void;
}

function ImportButton({ disabled, onReport }: ImportButtonProps): ReactNode {
  const [asking, setAsking] = useState<{ name: string; backup: Backup; conflicts: Conflict[] }>();

  async function open(file: File): Promise<void> {
    const { name } = file;
    onReport(undefined);
    try {
      const backup = await readBackupFile(file);
      const conflicts = findConflicts(editsStore.getState().data, backup.code);
      if (conflicts.length > 0) setAsking({ name, backup, conflicts });
      else onReport(await importBackup(name, backup, []));
    } catch (error) {
      if (!(error instanceof BackupError)) throw error;
      onReport({
        tone: 'bad',
        text: `“${name}” was not imported. ${error.message} Nothing has changed.`,
      });
    }
  }

  return (
    <>
      <FileButton
        accept=".json,application/json"
        disabled={disabled}
        onFile={(file) => void open(file)}
      >
        Import
      </FileButton>
      {asking && (
        <ConflictDialog
          conflicts={asking.conflicts}
          onImport={(givenUp) =>
            void importBackup(asking.name, asking.backup, givenUp).then(onReport)
          }
          onClose={() => setAsking(undefined)}
        />
      )}
    </>
  );
}

interface ResetButtonProps {
  disabled: boolean;
  onReport: (report: Report) => void;
}

function ResetButton({ disabled, onReport }: ResetButtonProps): ReactNode {
  const [asking, setAsking] = useState<{ withCode: boolean }>();

  return (
    <>
      <Button disabled={disabled} onClick={() => setAsking({ withCode: false })}>
        <RotateCcw aria-hidden /> Reset
      </Button>
      {asking && (
        <Dialog
          title="Reset your progress?"
          action={{
            label: asking.withCode ? 'Reset and delete code' : 'Reset progress',
            onConfirm: () => onReport(resetProgress(asking)),
          }}
          onClose={() => setAsking(undefined)}
        >
          <p>
            Every lesson goes back to its start, and your missed questions are forgotten. Only a
            file that you exported earlier can bring them back.
          </p>
          <label>
            <input
              type="checkbox"
              checked={asking.withCode}
              onChange={({ target }) => setAsking({ withCode: target.checked })}
            />
            Also delete my code, in exercises and in the playground
          </label>
        </Dialog>
      )}
    </>
  );
}

export function SavingProblems(): ReactNode {
  return (
    <div role="status">
      <SavingProblem name="progress" state={useProgress()} />
      <SavingProblem name="code" state={useStore(editsStore)} />
    </div>
  );
}
