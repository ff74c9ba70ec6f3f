import { ChevronDown, ChevronUp, Maximize2, Minimize2, X } from 'lucide-react';
import { useState, useSyncExternalStore, type CSSProperties, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { RoleIcon } from '@/components/ui/RoleIcon';
import { LIMITS_MET } from '@/playground/analysis/explain/extensions/apps/explain-apps';
import {
  isViewMessage,
  resourceOf,
  viewsIn,
} from '@/playground/analysis/explain/extensions/apps/view-records';
import { code } from '@/playground/analysis/explain/phrasing';
import { shownName } from '@/playground/analysis/explain/shown-name';
import {
  agree,
  isHarmless,
  missingPermit,
  type Permit,
} from '@/playground/engine/host/extensions/apps/agreements';
import type { Look } from '@/playground/engine/host/extensions/apps/drawn-view';
import type { View } from '@/playground/engine/player/view';
import { VIEW_LIMITS } from '@/playground/protocol/extensions/view-resource';
import { extensionsInUse } from '@/playground/trace/extensions/in-use';
import type { RunProps } from '../../player-props';
import { Remark } from '../../result/Remark';
import styles from './Dock.module.css';
import { Domains } from './Domains';
import { IS_SEALED, IS_SEALED_WITH_DOMAINS } from './page-screen';
import { ShowTheView } from './ShowTheView';
import { useCopyOfView, useOwnView, useSource } from './use-drawn-view';

const NO_LOOK: Look = { isFullscreen: false, notes: [] };
const USUAL_HEIGHT = 160;

/** Each server's view. It stays on the page whichever panel is open, since moving a frame reloads it. */
export function Dock({ player, view }: RunProps): ReactNode {
  return view.servers
    .filter(({ name }) => extensionsInUse(view.trace, name).includes('apps'))
    .map(({ name }) => <ServerView key={name} player={player} view={view} server={name} />);
}

function ServerView({ player, view, server }: RunProps & { server: string }): ReactNode {
  const { scenario, kind } = view;
  const source = useSource(view, server);
  const { trace } = source;
  const { count, isOpen, problem, hasLostFrame } = stateOf(view, server);
  const all = viewsIn(trace).opened.filter(({ event }) => event.server === server);
  const record = isOpen ? all.findLast(({ position }) => position < count) : undefined;
  const isCopy = kind === 'recording' || (record?.later.at(-1)?.position ?? -1) >= count;

  const [own, ownStage] = useOwnView(source, all.at(-1));
  const [copy, copyStage] = useCopyOfView(source, isCopy ? record : undefined, count);
  const drawn = isCopy ? copy : own;
  const look = useSyncExternalStore(
    drawn?.subscribe ?? subscribeToNothing,
    drawn?.look ?? (() => NO_LOOK),
  );
  const [folded, setFolded] = useState<number>();
  const [, setAgreements] = useState(0);

  const isFolded = record !== undefined && folded === record.position;
  const permit = record && missingPermit(source, record, IS_SEALED);
  const isDrawn = record !== undefined && !permit;
  const isLarge = isDrawn && !isFolded && look.isFullscreen;
  const resource = record && resourceOf(trace, record.event);
  const shown = record && viewsIn(view.trace).find(record.event)?.event;

  function agreeTo(what: Permit | object): void {
    agree(scenario, server, what);
    setAgreements((made) => made + 1);
    for (const each of [own, copy]) void each?.redraw();
  }

  function close(): void {
    if (!record) return;
    const { type, extension, view: number } = record.event;
    void player.seek(Infinity);
    void player.decide({ type, extension, server, view: number, what: 'close' });
  }

  return (
    <section
      className={styles.dock}
      aria-label={`View of ${shownName(view.trace, server)}`}
      hidden={!record && !problem}
      data-role="view"
      data-room={isLarge ? 'all' : isDrawn && !isFolded ? 'some' : undefined}
    >
      <header className={styles.bar}>
        <RoleIcon role="view" size={14} />
        <b>View</b>
        <span className={styles.source} title={shown?.uri}>
          {statusOf(view, server, isCopy) ?? shown?.uri ?? shownName(view.trace, server)}
        </span>
        {isDrawn && (
          <>
            {!isFolded && (
              <Control
                label={isLarge ? 'Shrink the view' : 'Enlarge the view'}
                onClick={() => drawn?.setFullscreen(!isLarge)}
              >
                {isLarge ? <Minimize2 aria-hidden /> : <Maximize2 aria-hidden />}
              </Control>
            )}
            <Control
              label={isFolded ? 'Unfold the view' : 'Fold the view away'}
              onClick={() => setFolded(isFolded ? undefined : record.position)}
            >
              {isFolded ? <ChevronUp aria-hidden /> : <ChevronDown aria-hidden />}
            </Control>
          </>
        )}
        {record && !isCopy && (
          <Control label="Close the view" onClick={close}>
            <X aria-hidden />
          </Control>
        )}
      </header>

      <div className={styles.remarks} hidden={isFolded}>
        {permit && <ShowTheView view={view} permit={permit} onAgree={agreeTo} />}
        {isDrawn && resource && 'uiMeta' in resource && (
          <Domains
            view={view}
            server={server}
            uiMeta={resource.uiMeta}
            opensEveryHost={!IS_SEALED_WITH_DOMAINS && !isHarmless(source, record)}
            onAgree={agreeTo}
          />
        )}
        {problem && <Remark tone="bad">{problem}</Remark>}
        {(isDrawn || hasLostFrame) &&
          look.notes.map((note) => (
            <Remark key={note} tone="caution">
              {view.trace.hide(note)}
            </Remark>
          ))}
      </div>

      <div
        className={styles.stages}
        hidden={!isDrawn || isFolded}
        style={
          {
            '--height': `${Math.min(look.height ?? own?.look().height ?? USUAL_HEIGHT, VIEW_LIMITS.height)}px`,
          } as CSSProperties
        }
      >
        <div ref={ownStage} hidden={isCopy} />
        <div ref={copyStage} hidden={!isCopy} inert={kind !== 'recording'} />
      </div>
    </section>
  );
}

function Control(props: { label: string; onClick: () => void; children: ReactNode }): ReactNode {
  const { label, ...rest } = props;
  return <Button variant="quiet" size="small" aria-label={label} title={label} {...rest} />;
}

function subscribeToNothing(): () => void {
  return () => undefined;
}

interface State {
  /** How many of the trace's events count. */
  count: number;
  isOpen: boolean;
  problem?: string;
  /** The trace does not say why. The view's last note does. */
  hasLostFrame?: boolean;
}

/** A run that is used by hand shows its view as it is now. Any other follows the cursor. */
function stateOf({ kind, scenario, trace, cursor, length }: View, server: string): State {
  const isInUse = kind === 'live' || (kind === 'simulated' && scenario.isOpenEnded);
  const count = isInUse ? length : cursor;
  const isOwn = (each: { position: number; event: { server: string } }): boolean =>
    each.event.server === server && each.position < count;
  const { opened, missing } = viewsIn(trace);
  const [record, failure] = [opened.findLast(isOwn), missing.findLast(isOwn)];

  if (failure && failure.position > (record?.position ?? -1)) {
    const { uri, text } = failure.event;
    const problem = `${code(uri)} cannot be drawn. ${text.replaceAll('`', "'")}`;
    return { count, isOpen: false, problem };
  }
  const last = record?.later.findLast(isOwn)?.event;
  if (last?.what !== 'closed') return { count, isOpen: record !== undefined };
  const problem = last.limit && `The host stopped this view. ${LIMITS_MET[last.limit]}`;
  return { count, isOpen: false, problem, hasLostFrame: last.limit === 'frame' };
}

function statusOf(view: View, server: string, isCopy: boolean): string | undefined {
  const { kind, held, goal, scenario, holds } = view;
  if (isCopy)
    return kind === 'recording' ? 'Recorded: nothing answers it' : 'As it was at this step';
  const isHeld = isViewMessage(held) && held.server === server && held.from === 'view';
  return isHeld && !goal && (holds || !scenario.isOpenEnded) && kind !== 'recording'
    ? 'Its message waits for Step'
    : undefined;
}
