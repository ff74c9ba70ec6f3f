import type { Trace } from '../../trace/trace';
import { EXTENSION_WORDS } from '../explain/extensions';
import { shownName } from '../explain/shown-name';
import type { Party, Role } from '../explain/step';

export interface Lane extends Party {
  /** Its server's name, as it is shown. */
  name?: string;
  /** Where the lifeline is, as a percentage of the diagram's width. */
  x: number;
  /** How wide its caption may be, in columns. */
  room: number;
}

export interface Lanes {
  all: Lane[];
  /** The diagram's width in columns. No two lanes are less than a column apart. */
  columns: number;
  /** The edges of the box that is drawn round the host and its clients. */
  hostBox: { left: number; right: number };
  xOf(party: Party): number;
}

export const ROW_HEIGHT = 36;

const MARGIN = 0.5;
const BETWEEN_PEERS = 1.05;
const GAP_BEFORE_AUTHORIZER = 1.4;
/** Messages are written here too. The model's lane, if there is one, gives the same room. */
const FROM_VIEW_TO_HOST = 2.4;
/** The wire gets the most room, because the protocol's own messages are written on it. */
const GAP_BEFORE = {
  user: MARGIN,
  view: 1,
  model: 1,
  host: 1.4,
  client: BETWEEN_PEERS,
  server: 2.6,
};

/**
 * Call it again as the trace grows: a lane is added when a client learns where to sign in.
 * The `idle` roles get no lane.
 */
export function lanesFor(
  servers: readonly string[],
  trace?: Trace,
  idle: readonly Role[] = [],
): Lanes {
  const unlessIdle = (role: Role): Party[] => (idle.includes(role) ? [] : [{ role }]);
  const parties: Party[] = [
    ...unlessIdle('user'),
    ...EXTENSION_WORDS.loaded.flatMap((words) => (trace && words.parties?.(trace)) ?? []),
    ...unlessIdle('model'),
    { role: 'host' },
    ...servers.map((server): Party => ({ role: 'client', server })),
    ...servers.map((server): Party => ({ role: 'server', server })),
  ];
  if (trace?.hasAuthorizer) parties.push({ role: 'server', isAuthorizer: true });

  let width = 0;
  const offsets = parties.map(({ role, isAuthorizer }, at) => {
    if (at === 0) width += role === 'host' ? MARGIN + 0.2 : MARGIN;
    else if (isAuthorizer) width += GAP_BEFORE_AUTHORIZER;
    else if (role === 'host' && parties[at - 1]?.role === 'view') width += FROM_VIEW_TO_HOST;
    else width += parties[at - 1]?.role === role ? BETWEEN_PEERS : GAP_BEFORE[role];
    return width;
  });
  const columns = width + MARGIN + 0.2;
  const unit = 100 / columns;

  const all = parties.map((party, at) => ({
    ...party,
    name: party.server && shownName(trace, party.server),
    x: (offsets[at] ?? 0) * unit,
    room: party.role === 'model' || (party.role === 'server' && servers.length === 1) ? 1.4 : 1,
  }));
  const xOf = ({ role, server, isAuthorizer }: Party): number =>
    // A view that is about to open has no lane yet.
    (isAuthorizer ? all.at(-1) : all.find((lane) => lane.role === role && lane.server === server))
      ?.x ?? (role === 'view' ? xOf({ role: 'host' }) : 0);

  const host = xOf({ role: 'host' });
  const lastInHost = all.findLast(({ role }) => role === 'client')?.x ?? host;
  return {
    all,
    columns,
    xOf,
    hostBox: { left: host - 0.55 * unit, right: lastInHost + 0.55 * unit },
  };
}

const TITLES = {
  user: 'You',
  view: 'View',
  model: 'Model',
  host: 'Loop',
  client: 'Client',
  server: 'Server',
};

export function titleOf({ role, isAuthorizer }: Party): string {
  return isAuthorizer ? 'Auth' : TITLES[role];
}
