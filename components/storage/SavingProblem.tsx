'use client';

import { Download, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { download } from '@/components/ui/download';
import { Notice } from '@/components/ui/Notice';
import { STORAGE_REASONS, type SavedState } from './create-saved-store';
import styles from './SavingProblem.module.css';

interface SavingProblemProps {
  name: 'progress' | 'code' | 'record' | 'deck library';
  state: Pick<SavedState<unknown>, 'problem' | 'unreadable' | 'discard'>;
}

/** Says what is not being saved, and offers a way out. */
export function SavingProblem({
  name,
  state: { problem, unreadable, discard },
}: SavingProblemProps): ReactNode {
  const [toDelete, setToDelete] = useState<string>();

  return (
    <>
      {problem && (
        <Notice tone="caution">
          <strong>Your {name} is not being saved.</strong> {STORAGE_REASONS[problem]}{' '}
          <a href="#data">Export</a> before you reload, to keep your latest work.
          {unreadable !== undefined && (
            <div className={styles.rescue}>
              <Button
                size="small"
                onClick={() =>
                  download(`building-with-mcp-${name.replace(' ', '-')}.json`, unreadable)
                }
              >
                <Download aria-hidden /> Download the unreadable {name}
              </Button>
              <Button size="small" onClick={() => setToDelete(unreadable)}>
                <Trash2 aria-hidden /> Delete the unreadable {name}
              </Button>
            </div>
          )}
        </Notice>
      )}
      {toDelete !== undefined && (
        <Dialog
          title={`Delete the ${name} that could not be read?`}
          action={{ label: 'Delete', onConfirm: () => discard(toDelete) }}
          onClose={() => setToDelete(undefined)}
        >
          <p>
            It will be gone unless you have downloaded it. Saving then starts again, with the {name}{' '}
            that you see now.
          </p>
        </Dialog>
      )}
    </>
  );
}
