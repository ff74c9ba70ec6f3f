'use client';

import { Download } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { SavingProblem } from '@/components/storage/SavingProblem';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { download } from '@/components/ui/download';
import { FileButton } from '@/components/ui/FileButton';
import { ReportNotice, type Report } from '@/components/ui/ReportNotice';
import { useWarnBeforeLeaving } from '@/components/ui/warn-before-leaving';
import { count } from '@/playground/analysis/explain/phrasing';
import { recordAsMarkdown } from '@/playground/review/export/as-markdown';
import { safeJson } from '@/playground/review/export/safe-json';
import { mergeRecords } from '@/playground/review/record/decide';
import { readRecord } from '@/playground/review/record/read-record';
import { describeDecision } from '@/playground/review/record/standings';
import { ReviewError } from '@/playground/review/review-error';
import { spellOut, spellOutLine } from '@/playground/review/spell-out';
import { FirstFew } from './FirstFew';
import { readFile } from './read-file';
import { forgetDecision, recordStore } from './record-store';
import styles from './Review.module.css';

export function SavedDecisions(): ReactNode {
  const { data: record, change, ...state } = useStore(recordStore);
  const [report, setReport] = useState<Report>();
  const [toDelete, setToDelete] = useState<string>();
  const isEmpty = record.servers.length === 0;
  useWarnBeforeLeaving(!isEmpty && state.problem !== undefined);

  async function importRecord(file: File): Promise<void> {
    try {
      const other = readRecord(await readFile(file));
      change((own) => mergeRecords(own, other));
      const text = `Read ${count(other.servers.length, 'decision')}. Where a server has two, the later one stands.`;
      setReport({ tone: 'good', text });
    } catch (error) {
      if (!(error instanceof ReviewError)) throw error;
      setReport({ tone: 'bad', text: `“${file.name}” was not imported. ${error.message}` });
    }
  }

  return (
    <>
      <p className={styles.prose}>
        Each is kept in this browser, with the launch entry and the declarations that you saw, and
        without their secrets. Review the server again to see what has changed, or give the JSON to{' '}
        <code>building-with-mcp review FILE --against RECORD</code> in a terminal or in CI.
      </p>
      <div role="status">
        <SavingProblem name="record" state={state} />
      </div>
      {!isEmpty && (
        <FirstFew of={record.servers} noun="decision">
          {(shown) => (
            <ul className={styles.list} aria-label="Decisions">
              {shown.map((entry) => (
                <li key={entry.name}>
                  <b>{spellOutLine(entry.name)}</b>
                  <span>{describeDecision(entry)}</span>
                  <Button
                    variant="quiet"
                    size="small"
                    aria-label={`Forget ${spellOutLine(entry.name)}`}
                    onClick={() => setToDelete(entry.name)}
                  >
                    Forget
                  </Button>
                  {entry.notes && <p>{spellOut(entry.notes)}</p>}
                </li>
              ))}
            </ul>
          )}
        </FirstFew>
      )}
      <div className={styles.row}>
        <Button disabled={isEmpty} onClick={() => download('review-record.json', safeJson(record))}>
          <Download aria-hidden /> Export as JSON
        </Button>
        <Button
          disabled={isEmpty}
          onClick={() => download('review-record.md', recordAsMarkdown(record), 'text/markdown')}
        >
          <Download aria-hidden /> Export as Markdown
        </Button>
        <FileButton onFile={(file) => void importRecord(file)}>Import</FileButton>
      </div>
      <ReportNotice report={report} />
      {toDelete !== undefined && (
        <Dialog
          title="Forget this decision?"
          action={{ label: 'Forget', onConfirm: () => forgetDecision(toDelete) }}
          onClose={() => setToDelete(undefined)}
        >
          <p>Its notes go too, and a later review will have nothing to compare with.</p>
        </Dialog>
      )}
    </>
  );
}
