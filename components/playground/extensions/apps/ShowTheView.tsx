import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import type { View } from '@/playground/engine/player/view';
import styles from './Dock.module.css';

export function ShowTheView({ view, onAgree }: { view: View; onAgree: () => void }): ReactNode {
  return (
    <div className={styles.ask}>
      <p>This view came with a {view.scenario.from}, so its code does not run until you ask.</p>
      <Button size="small" variant="primary" onClick={onAgree}>
        Show the view
      </Button>
    </div>
  );
}
