import { useId, type ReactNode } from 'react';
import type { RunProps } from '@/components/playground/player-props';
import shared from '@/components/ui/Panel.module.css';
import styles from './HoldSwitch.module.css';

export function HoldSwitch({ player, view }: RunProps): ReactNode {
  const { holds, kind } = view;
  const hint = useId();
  return (
    <div>
      <label className={shared.check}>
        <input
          type="checkbox"
          checked={holds}
          aria-describedby={hint}
          onChange={({ target }) => player.setHolds(target.checked)}
        />
        Stop before each message
      </label>
      <p id={hint} className={`${shared.faint} ${styles.hint}`}>
        {holds
          ? 'Press Step to deliver the next message, or tamper with it first under Break.'
          : 'Tick this to follow each one with Step.'}
        {holds &&
          kind === 'live' &&
          ' A real server’s clock keeps running while a message is held.'}
      </p>
    </div>
  );
}
