import { useEffect, useRef, useState, type ReactNode } from 'react';
import { ExtensionSlot } from '@/components/playground/extensions';
import { ResultView } from '@/components/playground/result/ResultView';
import { Button } from '@/components/ui/Button';
import shared from '@/components/ui/Panel.module.css';
import { actionState, type ActionState } from '@/playground/analysis/explain/action-state';
import type { Player } from '@/playground/engine/player/player';
import type { SentDeclaration } from '@/playground/protocol/sent';
import { shorten } from '@/playground/protocol/shorten';
import type { EventOf } from '@/playground/trace/events';
import type { Located } from '@/playground/trace/trace';
import { Failure } from '../Failure';
import { inspect } from '../lab-state';
import { latest, request, type Bench } from './bench';
import styles from './Browser.module.css';
import { keepInView } from './keep-in-view';

type WaitingState = ActionState & { is: 'waiting' };

interface OutcomeProps {
  bench: Bench;
  action: Located<EventOf<'action'>> | undefined;
  declaration?: SentDeclaration;
}

/** What has come of a request that was made by hand. */
export function Outcome({ bench, action, declaration }: OutcomeProps): ReactNode {
  const { player, view } = bench;
  const element = useRef<HTMLDivElement>(null);
  const [linked, setLinked] = useState<string>();
  const state = action && actionState(view.trace, action);
  useEffect(() => {
    element.current?.scrollIntoView({ block: 'nearest' });
  }, [state?.is, action?.position]);
  const isWaiting = state?.is === 'waiting';
  useEffect(
    () => (isWaiting && element.current ? keepInView(element.current) : undefined),
    [isWaiting],
  );
  if (!action || !state) return null;

  const { method } = action.event;
  const linkedRead = latest(bench, 'resources/read', ({ uri }) => uri === linked);
  function read(uri: string): void {
    setLinked(uri);
    request(bench, 'resources/read', { uri });
  }

  return (
    <div
      ref={element}
      className={`${shared.stack} ${styles.outcome}`}
      role="group"
      aria-label="Outcome"
    >
      <span className="visually-hidden" role="status">
        {state.is}
      </span>
      {state.is === 'waiting' && <Waiting bench={bench} state={state} />}
      {state.is === 'failed' && <Failure player={player} view={view} failure={state.failure} />}
      {state.is === 'done' && (
        <ResultView
          key={action.position}
          method={method}
          result={state.result}
          declaration={declaration}
          onRead={read}
        />
      )}
      <ExtensionSlot
        slot="outcome"
        player={player}
        view={view}
        server={bench.server}
        action={action}
      />
      {state.is === 'done' && state.response !== undefined && (
        <InspectButton player={player} position={state.response} />
      )}
      {linkedRead && linkedRead.position > action.position && (
        <Outcome bench={bench} action={linkedRead} />
      )}
    </div>
  );
}

export function InspectButton({
  player,
  position,
}: {
  player: Player;
  position: number;
}): ReactNode {
  return (
    <p>
      <button type="button" className={shared.link} onClick={() => inspect(player, position)}>
        Inspect the message
      </button>
    </p>
  );
}

function Waiting({ bench, state }: { bench: Bench; state: WaitingState }): ReactNode {
  const { player, view } = bench;
  const { progress, request: position } = state;
  const isStill = !view.goal && (view.holds || view.kind !== 'live');

  let words = progress?.message ? '' : 'Waiting for the server…';
  if (view.held && isStill) words = 'A message is held. Press Step, or Play.';
  else if (!view.held && view.trace.openQuestions().length > 0)
    words = 'Waiting for your answer, above.';

  return (
    <div className={shared.row}>
      {progress?.message && <strong>{shorten(progress.message)}</strong>}
      {words && <span className={shared.text}>{words}</span>}
      {progress && (
        <progress
          aria-label="Progress"
          max={progress.total}
          value={progress.total ? progress.progress : undefined}
        />
      )}
      {position !== undefined && (
        <Button
          size="small"
          onClick={() => void player.append({ type: 'cancel-request', request: position })}
        >
          Cancel
        </Button>
      )}
    </div>
  );
}
