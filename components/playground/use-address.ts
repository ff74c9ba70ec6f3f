import { useSearchParams } from 'next/navigation';
import { useEffect, useEffectEvent } from 'react';
import { findScenario } from '@/playground/content/scenarios';
import { lab } from '@/playground/content/scenarios/lab';
import { oneCall } from '@/playground/content/scenarios/one-call';
import type { Player } from '@/playground/engine/player/player';
import { isFollowing, type View } from '@/playground/engine/player/view';
import type { Scenario } from '@/playground/trace/scenario';
import { cueFrom, sharedRun } from './cue';
import { useKeptRun } from './kept-run';
import type { PlayerHandle } from './player-props';

/** For each player, the query and the fragment that stand for its run. */
const addresses = new WeakMap<Player, string>();

/** An entry made by opening a fragment has no state, and Back could not return to it without one. */
let lastState: unknown;

/** Keeps the page's address and its run in step, whichever changes. */
export function useAddress({ player, open }: PlayerHandle): void {
  const query = useSearchParams();

  const follow = useEffectEvent((isReturn: boolean) => {
    const { handedOver } = useKeptRun.getState();
    if (handedOver) {
      useKeptRun.setState({ handedOver: undefined });
      open(handedOver, () => setAddress(player, ''));
    }
    const link = sharedRun();
    const asked = location.search + (link ? `#${link}` : '');
    const own = addresses.get(player);
    if (own === undefined || (asked !== '' && !(asked === own && isReturn))) {
      const named = new URLSearchParams(location.search);
      open({ ...cueFrom(scenarioIn(named).id, named), link }, () => setAddress(player, asked));
    }
    // A run that stays, or is not given up yet, keeps its own address.
    setAddress(player, addresses.get(player) ?? asked);
  });

  useEffect(() => {
    // Back returns to the run as it was left. A link to the same address promises its start.
    follow(hasShownRun());
    const onHashChange = (): void => follow(true);
    addEventListener('hashchange', onHashChange);
    return () => removeEventListener('hashchange', onHashChange);
  }, []);
  useEffect(() => follow(true), [query]);

  useEffect(() => {
    let shown = identityOf(player.view());
    return player.subscribe(() => {
      const view = player.view();
      if (identityOf(view) === shown) return;
      shown = identityOf(view);
      setAddress(player, addressFor(view, addresses.get(player) ?? ''));
    });
  }, [player]);
}

/** What an address names, or else the first scenario. */
export function scenarioIn(query: URLSearchParams): Scenario {
  return findScenario(query.get('scenario') ?? '') ?? oneCall;
}

export function setAddress(player: Player, address: string): void {
  addresses.set(player, address);
  const url = location.pathname + address;
  const isThere = location.search + (sharedRun() ? location.hash : '') === address;
  // The router learns of a new address only from a state that has none of its own fields.
  if (!isThere) history.replaceState({ hasShownRun: true }, '', url);
  // Told of a mere fragment, the router would write it back later, over one that has come since.
  else if (!hasShownRun())
    history.replaceState({ ...(history.state ?? lastState), hasShownRun: true }, '');
  lastState = history.state;
}

function hasShownRun(): boolean {
  return (history.state as { hasShownRun?: boolean } | null)?.hasShownRun === true;
}

function identityOf(view: View): string {
  return [view.scenario.id, view.scenario.from, hasRealServer(view), isFollowing(view)].join();
}

function addressFor(view: View, current: string): string {
  // This is the address that the command prints, so opening it with a new token reloads nothing.
  if (hasRealServer(view) || isFollowing(view)) return `?scenario=${lab.id}`;

  const { id, from } = view.scenario;
  const isLink = current.includes('#');
  if (from) return isLink ? current : '';
  const isNamed = !isLink && new URLSearchParams(current).get('scenario') === id;
  return isNamed ? current : `?scenario=${id}`;
}

function hasRealServer({ servers }: View): boolean {
  return servers.some(({ isLive }) => isLive);
}
