import { useSearchParams } from 'next/navigation';
import { useEffect, type ReactNode } from 'react';
import { Boundary } from '@/components/ui/Boundary';
import { Dialog } from '@/components/ui/Dialog';
import { findScenario } from '@/playground/content/scenarios';
import { useDiscardQuestion } from './kept-run';
import type { PlayerHandle } from './player-props';
import styles from './PlaygroundPage.module.css';
import { useAddress } from './use-address';

interface PlaygroundPageProps {
  handle: PlayerHandle;
  children: ReactNode;
}

/** The playground on a page of its own, with the scenario or the shared run in the address. */
export function PlaygroundPage({ handle, children }: PlaygroundPageProps): ReactNode {
  useAddress(handle);
  const asked = useSearchParams().get('scenario');

  return (
    <>
      {asked !== null && !findScenario(asked) && (
        <p className={styles.notice} role="alert">
          There is no scenario called “{asked.slice(0, 60)}”, so this is the first one. The menu
          below has the rest.
        </p>
      )}
      <div className={styles.playground}>
        <Boundary what="the playground">{children}</Boundary>
      </div>
      <DiscardDialog />
    </>
  );
}

function DiscardDialog(): ReactNode {
  const { question } = useDiscardQuestion();
  useEffect(() => dismiss, []);
  if (!question) return null;

  const { title, loss, action, proceed } = question;
  return (
    <Dialog title={title} action={{ label: action, onConfirm: proceed }} onClose={dismiss}>
      <p>{loss}</p>
      <p>To keep a copy, cancel and use Share, or Export trace in the ⋯ menu.</p>
    </Dialog>
  );
}

function dismiss(): void {
  useDiscardQuestion.setState({ question: undefined });
}
