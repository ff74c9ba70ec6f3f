import { Clock, Power, RotateCcw, Shuffle } from 'lucide-react';
import type { ReactNode } from 'react';
import { askBeforeForking } from '@/components/playground/kept-run';
import type { PlayerProps } from '@/components/playground/player-props';
import { switchTransport } from '@/components/playground/switch-transport';
import { Button } from '@/components/ui/Button';
import { InlineText } from '@/components/ui/InlineText';
import styles from '@/components/ui/Panel.module.css';
import { shownName } from '@/playground/analysis/explain/shown-name';
import { oneCall } from '@/playground/content/scenarios/one-call';
import { findTarget } from '@/playground/engine/player/fault-injector';
import { can, transportOf } from '@/playground/engine/player/view';
import { FAULTS, type Fault } from '@/playground/engine/run/faults';
import { HoldSwitch } from '../HoldSwitch';
import { ServerPicker, useChosenServer } from '../ServerPicker';
import { FaultNotice, showReaction } from './FaultNotice';
import { NextMessage } from './NextMessage';

const MINUTE = 60 * 1000;

export function BreakPanel({ player, view, open }: PlayerProps): ReactNode {
  const spec = useChosenServer(view);
  if (!spec) {
    return (
      <div className={styles.empty}>
        <p>There is nothing to break. Add a server under Use, or start from a scenario.</p>
        <p>
          <Button size="small" onClick={() => open({ scenario: oneCall.id })}>
            Open “{oneCall.title}”
          </Button>
        </p>
      </div>
    );
  }
  const server = spec.name;
  const isLive = view.kind === 'live';
  const isHttp = transportOf(spec, view) === 'http';
  // A server may be tied to one transport, whatever the run's is.
  const canSwitch = !isHttp && can(view, 'replay') && spec.transport === undefined;
  const httpNote = canSwitch
    ? ' Switches to HTTP.'
    : ` Needs HTTP, which ${shownName(view.trace, server)} does not speak.`;

  function switchToHttp(): void {
    void switchTransport(player, 'http');
  }

  function choose(fault: Fault): void {
    const { trace, cursor, length } = view;
    const target = findTarget({ ...fault, needsHttp: undefined }, trace.events, cursor);
    askBeforeForking(player, target?.position ?? length, () => {
      void player.undoFault();
      if (fault.needsHttp && canSwitch) switchToHttp();
      void showReaction(player, player.inflict(fault));
    });
  }

  return (
    <div className={styles.panel}>
      <FaultNotice player={player} view={view} open={open} />
      <NextMessage key={view.cursor} player={player} view={view} open={open} />

      <section className={styles.stack}>
        <h2>Faults</h2>
        <p className={styles.faint}>
          {isLive
            ? 'Each waits for the next message that suits it. A real server’s past cannot be replayed.'
            : 'Each finds its own message. If that has been delivered already, the run forks there. The next fault takes this one’s place.'}
        </p>
        <ul className={styles.choices}>
          {FAULTS.filter(({ only }) => !isLive || !only || (only === 'local' && !isHttp)).map(
            (fault) => (
              <li key={fault.id}>
                <button type="button" className={styles.choice} onClick={() => choose(fault)}>
                  <b>{fault.title}</b>
                  <span className={styles.faint}>
                    <InlineText>{fault.description}</InlineText>
                    {fault.needsHttp && !isHttp && httpNote}
                  </span>
                </button>
              </li>
            ),
          )}
        </ul>
      </section>

      <section className={styles.stack}>
        <h2>Right now</h2>
        <div className={styles.row} hidden={!can(view, 'skip-time')}>
          <Button
            size="small"
            onClick={() => void player.append({ type: 'move-clock', by: MINUTE })}
          >
            <Clock aria-hidden />A minute passes
          </Button>
          <Button
            size="small"
            onClick={() => void player.append({ type: 'move-clock', by: 60 * MINUTE })}
          >
            <Clock aria-hidden />
            An hour passes
          </Button>
        </div>
        <div className={styles.row} hidden={spec.isLive && isHttp}>
          <ServerPicker view={view} chosen={spec} />
          <Button size="small" onClick={() => void player.append({ type: 'kill', server })}>
            <Power aria-hidden />
            Kill it
          </Button>
          {isHttp && (
            <Button size="small" onClick={() => void player.append({ type: 'reroute', server })}>
              <Shuffle aria-hidden />
              Switch replica
            </Button>
          )}
          <Button
            size="small"
            onClick={() => void player.append({ type: 'restart-client', server })}
          >
            <RotateCcw aria-hidden />
            Restart the client
          </Button>
        </div>
        {canSwitch && (
          <p className={styles.faint}>
            Switching replicas and cutting a response need HTTP.{' '}
            <button type="button" className={styles.link} onClick={switchToHttp}>
              Switch to HTTP
            </button>
          </p>
        )}
        <HoldSwitch player={player} view={view} />
      </section>
    </div>
  );
}
