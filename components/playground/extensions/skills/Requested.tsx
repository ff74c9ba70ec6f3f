import type { ReactNode } from 'react';
import shared from '@/components/ui/Panel.module.css';
import { Problem } from '@/components/ui/Problem';
import { actionState } from '@/playground/analysis/explain/action-state';
import { offeringOf } from '@/playground/analysis/explain/offerings';
import { LongText } from '../../LongText';
import type { Slots } from '..';

export type Bench = Slots['use'];

export function request({ player, server }: Bench, method: string, uri?: string): void {
  void player.append({ type: 'request', server, method, params: uri === undefined ? {} : { uri } });
}

interface RequestedProps {
  bench: Bench;
  method: string;
  uri?: string;
  /** What to say once it is answered. */
  children?: string;
}

/** How the latest such request by hand stands. What it brought is shown with its skill. */
export function Requested({ bench, method, uri, children }: RequestedProps): ReactNode {
  const { view, server } = bench;
  const action = offeringOf(view.trace, server)?.actions.findLast(
    ({ event }) => event.method === method && event.params.uri === uri,
  );
  const state = action && actionState(view.trace, action);
  if (!state) return null;
  if (state.is === 'failed')
    return (
      <Problem>
        <LongText text={state.failure.text} />
      </Problem>
    );

  const isHeld = view.held && view.holds && !view.goal;
  const waiting = isHeld ? 'A message is held. Press Step, or Play.' : 'Waiting for the server…';
  const words = state.is === 'waiting' ? waiting : children;
  return (
    words && (
      <p className={shared.faint} role="status">
        {words}
      </p>
    )
  );
}
