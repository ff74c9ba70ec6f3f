import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import buttons from '@/components/ui/Button.module.css';
import { SiteLink } from '@/components/ui/SiteLink';
import styles from './Presenter.module.css';

export const TALK_ADDRESS = '/present/?deck=talk';

/** The keys, on a presentation's first slide. With `onPickFile`, what else there is to present. */
export function FirstHints({ onPickFile }: { onPickFile: (() => void) | undefined }): ReactNode {
  return (
    <div className={styles.hints}>
      <p>
        <kbd>→</kbd> or a clicker steps · <kbd>F</kbd> full screen · <kbd>N</kbd> notes ·{' '}
        <kbd>B</kbd> blank
      </p>
      {onPickFile && (
        <nav aria-label="Something else to present">
          <SiteLink className={buttons.button} href={TALK_ADDRESS}>
            The one-hour talk
          </SiteLink>
          <SiteLink className={buttons.button} href="/decks/">
            Your decks
          </SiteLink>
          <Button onClick={onPickFile}>Open a file</Button>
        </nav>
      )}
    </div>
  );
}
