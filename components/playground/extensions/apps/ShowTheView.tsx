import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import type { Permit } from '@/playground/engine/host/extensions/apps/agreements';
import type { View } from '@/playground/engine/player/view';
import styles from './Dock.module.css';

interface ShowTheViewProps {
  view: View;
  permit: Permit;
  onAgree: (permit: Permit) => void;
}

export function ShowTheView({ view, permit, onAgree }: ShowTheViewProps): ReactNode {
  const { from } = view.scenario;
  return (
    <div className={styles.ask}>
      <p>
        {from && `This view came with a ${from}, so its code does not run until you ask. `}
        {permit === 'any host' &&
          'In this browser, this copy of the site cannot stop a view from sending what it knows to any host. Show it only if you trust its code.'}
      </p>
      <Button size="small" variant="primary" onClick={() => onAgree(permit)}>
        Show the view
      </Button>
    </div>
  );
}
