'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { checkIfOutdated, hasOwnWorker, serviceWorkers, useRelease } from '@/components/ui/release';
import { isWorkAtRisk, reloadWithoutWarning } from '@/components/ui/warn-before-leaving';
import type * as SavedCopy from './saved-copy';
import styles from './UpdateOffer.module.css';

const WORDS = {
  offered: 'A new release of this site is ready. Your progress and your code are kept.',
  atRisk:
    'Updating reloads this tab, which holds a run or other work that is not saved. Export it first, or update later.',
  notAlone: 'Close this site’s other tabs and windows first. They keep working until you do.',
};

/**
 * Offers a new release, and never takes one by itself. It is in every page, and not fetched on
 * demand: by the time that it is needed, the host may no longer have this release's scripts.
 */
export function UpdateOffer(): ReactNode {
  const { copy, hasUpdate } = useUpdate();
  const [stage, setStage] = useState<keyof typeof WORDS | 'putOff'>('offered');

  async function update(): Promise<void> {
    // The browser's own question would come too late, when the saved copy has already changed.
    if (stage !== 'atRisk' && isWorkAtRisk()) setStage('atRisk');
    else if (await copy?.takeUpdate()) setStage('notAlone');
    else reloadWithoutWarning();
  }

  if (!hasUpdate || stage === 'putOff') return null;
  return (
    <section className={styles.offer} aria-label="New release">
      <p role="alert">{WORDS[stage]}</p>
      <Button size="small" variant="primary" onClick={() => void update()}>
        {stage === 'atRisk' ? 'Discard and update' : 'Update'}
      </Button>
      <Button size="small" variant="quiet" onClick={() => setStage('putOff')}>
        Later
      </Button>
    </section>
  );
}

/** With a saved copy, a release is ready once it is stored. Without one, once the host has it. */
function useUpdate(): { copy?: typeof SavedCopy; hasUpdate: boolean } {
  const isOutdated = useRelease((release) => release.isOutdated);
  const [saved, setSaved] = useState<{ copy: typeof SavedCopy; hasUpdate: boolean }>();

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;

    async function followCopy(): Promise<void> {
      if (!hasOwnWorker()) return;
      const copy = await import('./saved-copy');
      const show = (): void => {
        const { has, hasUpdate } = copy.useSavedCopy.getState();
        setSaved(has === 'nothing' ? undefined : { copy, hasUpdate });
      };
      signal.addEventListener('abort', copy.useSavedCopy.subscribe(show));
      copy.followCopy();
      show();
    }

    // A script that cannot be fetched may be the first sign of a new release in a tab with no copy.
    function onError({ target }: Event): void {
      if (target instanceof HTMLScriptElement || target instanceof HTMLLinkElement)
        void checkIfOutdated();
    }

    // A saved copy looks for itself.
    function onReturn(): void {
      if (!document.hidden && !hasOwnWorker()) void checkIfOutdated();
    }

    void followCopy();
    document.addEventListener('visibilitychange', onReturn, { signal });
    serviceWorkers()?.addEventListener('controllerchange', () => void followCopy(), { signal });
    addEventListener('error', onError, { capture: true, signal });
    return () => listening.abort();
  }, []);

  return saved ?? { hasUpdate: isOutdated };
}
