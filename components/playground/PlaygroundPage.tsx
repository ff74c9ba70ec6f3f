import { useEffect, type ComponentType, type ReactNode } from 'react';
import { takeBridgeToken } from '@/components/live/bridge-token';
import type { PlaygroundProps } from './Playground';
import styles from './PlaygroundPage.module.css';
import { useAddressedCue } from './use-addressed-cue';

interface PlaygroundPageProps {
  Playground: ComponentType<PlaygroundProps>;
}

/** The playground on a page of its own, with the scenario or the shared run in the address. */
export function PlaygroundPage({ Playground }: PlaygroundPageProps): ReactNode {
  const { cue, onShow, unknown } = useAddressedCue();
  useEffect(takeBridgeToken, []);

  return (
    <>
      {unknown !== undefined && (
        <p className={styles.notice} role="alert">
          There is no scenario called “{unknown.slice(0, 60)}”, so this is the first one. The menu
          below has the rest.
        </p>
      )}
      <div className={styles.playground}>
        <Playground cue={cue} onShow={onShow} />
      </div>
    </>
  );
}
