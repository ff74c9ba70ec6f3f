import { useState, type ReactNode } from 'react';
import {
  isAppsEvent,
  viewsIn,
  type ViewRecord,
} from '@/playground/analysis/explain/extensions/apps/view-records';
import {
  agree,
  missingPermit,
  type Permit,
} from '@/playground/engine/host/extensions/apps/agreements';
import { drawnViewOf } from '@/playground/engine/host/extensions/apps/drawn-view';
import type { View } from '@/playground/engine/player/view';
import type { Slots } from '..';
import styles from './Dock.module.css';
import { IS_SEALED } from './page-screen';
import { ShowTheView } from './ShowTheView';
import { useCopyOfView, useSource } from './use-drawn-view';

/** A view takes the place of the message on those of its slides that have none. */
export function OnSlide({ view }: Slots['slide']): ReactNode {
  const { trace, cursor } = view;
  return viewsIn(trace)
    .opened.filter((record) => isOpenAt(record, cursor))
    .map(({ event, position }) => <OpenView key={position} view={view} opening={event} />);
}

function isOpenAt({ position, later }: ViewRecord, count: number): boolean {
  return (
    position < count && !later.some((each) => each.event.what === 'closed' && each.position < count)
  );
}

function OpenView({ view, opening }: { view: View; opening: ViewRecord['event'] }): ReactNode {
  const { scenario, trace, cursor } = view;
  const { server } = opening;
  const source = useSource(view, server);
  const record = viewsIn(source.trace).find(opening);
  const event = trace.events[cursor - 1];
  const isShown =
    isAppsEvent(event) &&
    event.server === server &&
    (event.what === 'open' || event.what === 'press');
  const permit = record && missingPermit(source, record, IS_SEALED);
  const [, stage] = useCopyOfView(source, isShown && !permit ? record : undefined, cursor);
  const [, setAgreements] = useState(0);

  function showTheView(given: Permit): void {
    agree(scenario, server, given);
    setAgreements((made) => made + 1);
    // The run's own frame is out of sight here, but the run cannot go on without it.
    void drawnViewOf(record)?.redraw();
  }

  if (permit) {
    return (
      <div className={styles.askOnSlide}>
        <ShowTheView view={view} permit={permit} onAgree={showTheView} />
      </div>
    );
  }
  return (
    isShown && (
      <div className={styles.onSlide} data-role="view">
        <div ref={stage} className={styles.stages} inert />
      </div>
    )
  );
}
