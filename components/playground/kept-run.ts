import { create } from 'zustand';
import { count } from '@/playground/analysis/explain/phrasing';
import type { Player } from '@/playground/engine/player/player';
import { can, type View } from '@/playground/engine/player/view';
import { methodInfo } from '@/playground/protocol/methods';
import type { Decision } from '@/playground/trace/decision';
import type { Cue } from './cue';
import type { PlayerHandle } from './player-props';

interface KeptRun {
  /** Absent until the playground's page has been opened. */
  handle?: PlayerHandle;
  /** How many of its calls came with a link, which can make them again. */
  linkedCalls: number;
  /** The fragment with which it was last presented. */
  presented?: string;
  /** What the page is to open when it is next shown, where no address can hold that. */
  handedOver?: Cue;
}

/** The run on the playground's own page. It goes on, connections and all, while other pages show. */
export const useKeptRun = create<KeptRun>(() => ({ linkedCalls: 0 }));

export function isKept(player: Player): boolean {
  return useKeptRun.getState().handle?.player === player;
}

/** Whether a run has something that opening its scenario or its link again would not bring back. */
export function holdsWork(player: Player): boolean {
  return hasLiveTrace(player.view()) || countOwnCalls(player) > 0;
}

function hasLiveTrace({ kind, trace }: View): boolean {
  return (
    kind === 'live' &&
    trace.events.some((event) => event.type === 'wire' && event.from === 'server')
  );
}

/** The calls that the person made by hand, after the first `from` events. */
function countOwnCalls(player: Player, from = 0): number {
  if (!isKept(player)) return 0;
  return positionsOfCalls(player.view())
    .slice(useKeptRun.getState().linkedCalls)
    .filter((position) => position >= from).length;
}

export function positionsOfCalls({ decisions }: View): number[] {
  return decisions.filter(({ decision }) => isCall(decision)).map(({ position }) => position);
}

/** Listing again, or picking a scripted prompt, is no loss: it takes one click to repeat. */
function isCall(decision: Decision): boolean {
  if (decision.type === 'prompt') return decision.model !== undefined;
  if (decision.type === 'request') return methodInfo(decision.method).subject !== undefined;
  return decision.type === 'send-raw';
}

interface DiscardQuestion {
  title: string;
  loss: string;
  action: string;
  proceed: () => void;
}

export const useDiscardQuestion = create<{ question?: DiscardQuestion }>(() => ({}));

/** Calls `replace` at once, unless the run holds work. `cause` is as in "Opening this link". */
export function askBeforeReplacing(player: Player, cause: string, replace: () => void): void {
  function proceed(): void {
    if (isKept(player)) useKeptRun.setState({ linkedCalls: 0 });
    replace();
  }
  if (!holdsWork(player)) {
    proceed();
    return;
  }

  const view = player.view();
  const loss = hasLiveTrace(view)
    ? `${cause} ends this live run. Its connections close, and its trace of ${count(view.length, 'step')} cannot be made again.`
    : `${cause} discards this run, with ${theCalls(countOwnCalls(player))} that you made in it.`;
  const question = { title: 'Discard this run?', loss, action: 'Discard the run', proceed };
  useDiscardQuestion.setState({ question });
}

/** Calls `fork` at once, unless the person made calls after the first `length` events. */
export function askBeforeForking(player: Player, length: number, fork: () => void): void {
  const view = player.view();
  if (!can(view, 'replay') || !isKept(player)) {
    fork();
    return;
  }

  function proceed(): void {
    const staying = positionsOfCalls(view).filter((position) => position < length).length;
    useKeptRun.setState(({ linkedCalls }) => ({ linkedCalls: Math.min(linkedCalls, staying) }));
    fork();
  }
  const later = countOwnCalls(player, length);
  if (later === 0) {
    proceed();
    return;
  }

  const loss = `The run goes another way from step ${length + 1}, without ${theCalls(later)} that you made after it.`;
  const question = {
    title: 'Discard what came later?',
    loss,
    action: 'Discard and go on',
    proceed,
  };
  useDiscardQuestion.setState({ question });
}

function theCalls(calls: number): string {
  return calls === 1 ? 'the call' : `the ${count(calls, 'call')}`;
}
