'use client';

import { Check, CloudDownload } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { sitePath } from '@/components/ui/site-url';
import { MEGABYTE } from '@/playground/trace/limits';
import type { Stored } from './copy-protocol';
import styles from './OfflineCopy.module.css';
import { followCopy, removeCopy, saveCopy, useSavedCopy } from './saved-copy';

const OBSTACLES = {
  insecure:
    'Browsers allow a service worker, which serves the copy, only over HTTPS or on localhost. This address is plain HTTP.',
  framed: (
    <>
      This page is in a frame, where a browser allows no service worker or keeps its copy apart.{' '}
      <a href={sitePath('/progress/#offline')} target="_blank">
        Open it in a tab of its own
      </a>
      .
    </>
  ),
  unsupported:
    'This browser offers no service worker, which serves the copy. A private window or a setting may have turned it off.',
  blocked:
    'This browser blocks site data, and so the service worker that serves the copy. Allow site data, and reload.',
};

export function OfflineCopy(): ReactNode {
  const { has, isSaving, progress, failure, obstacle } = useSavedCopy();
  useEffect(followCopy, []);
  const isSaved = has === 'all';
  const isIdle = !isSaving && !obstacle;
  const saveButton = useRef<HTMLButtonElement>(null);

  function remove(): void {
    // The button that was pressed is about to go.
    saveButton.current?.focus();
    void removeCopy();
  }

  return (
    <div className={styles.copy}>
      <p>
        Keeps the whole site in this browser. Lessons, search, the editor and the presenter then
        work with no network. To give it a window of its own, use your browser’s Install or Add to
        Home Screen.
      </p>
      <div className={styles.actions}>
        {/* One button for every state, so that it keeps the keyboard's focus. */}
        <Button
          ref={saveButton}
          className={styles.save}
          disabled={has === undefined || obstacle !== undefined}
          aria-disabled={isSaved || isSaving}
          data-saved={isSaved}
          onClick={() => isIdle && !isSaved && void saveCopy()}
        >
          {isSaved ? <Check aria-hidden /> : <CloudDownload aria-hidden />}
          {isSaved ? 'Saved for offline' : 'Save for offline'}
        </Button>
        {isSaving && <SaveProgress progress={progress} isUpdate={isSaved} />}
        {isIdle && (isSaved || has === 'part') && (
          <Button variant="quiet" onClick={remove}>
            Remove the copy
          </Button>
        )}
      </div>
      <div role="status">
        {obstacle && (
          <Notice tone="caution">
            <strong>The site cannot be saved here.</strong> {OBSTACLES[obstacle]}
          </Notice>
        )}
        {isIdle && isSaved && failure && (
          <Notice tone="caution">
            <strong>A new release could not be downloaded.</strong> {failure} Your copy still works,
            and the download goes on at your next visit.
          </Notice>
        )}
        {isIdle && !isSaved && (failure ?? has === 'part') && (
          <Notice tone="caution">
            <strong>
              {has === 'part' ? 'Only a part of the site is saved.' : 'The site was not saved.'}
            </strong>{' '}
            {failure} {has === 'part' && 'Save again to fetch the rest.'}
          </Notice>
        )}
        {isSaved && <span className="visually-hidden">The site now works with no network.</span>}
      </div>
    </div>
  );
}

function SaveProgress({ progress, isUpdate }: { progress?: Stored; isUpdate: boolean }): ReactNode {
  const megabytes = (bytes: number): string => (bytes / MEGABYTE).toFixed(1);
  return (
    <div className={styles.progress}>
      <progress aria-label="Saving the site" max={progress?.total} value={progress?.stored} />
      {isUpdate && 'New release: '}
      {progress && `${megabytes(progress.stored)} of ${megabytes(progress.total)} MB`}
    </div>
  );
}
