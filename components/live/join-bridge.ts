import { dismissNotice, notify } from '@/components/playground/notice';
import { checkIfOutdated } from '@/components/ui/release';
import { Bridge } from '@/playground/engine/live/bridge';
import { keepBridgeToken } from './bridge-token';
import { useLive } from './live-state';

const OTHER_RELEASE =
  'The command is another release than this page, so the page has not connected to it. Press Update when it is offered, or remove the saved copy on the Progress page and reload.';

/**
 * Makes the command with this token the one that the page uses. Rejects if it is not running, or if
 * it would serve another page than this one, which may be a saved copy or a tab from its last launch.
 */
export async function joinBridge(token: string): Promise<{ bridge: Bridge; isWatching: boolean }> {
  const bridge = new Bridge(location.origin, token);
  bridge.onAsking = sayIfAsking();
  const [listed, isOutdated] = await Promise.all([bridge.list(), checkIfOutdated()]);
  const { servers: named, followed, isWatching } = listed;
  keepBridgeToken(token);
  if (isOutdated) throw new Error(OTHER_RELEASE);
  useLive.setState({ bridge, named, followed });
  return { bridge, isWatching };
}

function sayIfAsking(): (origin: string | undefined) => void {
  let isAsking = false;
  return (origin) => {
    if (origin)
      notify(`Answer in the terminal: the command asks whether this page may reach ${origin}.`);
    else if (isAsking) dismissNotice();
    isAsking = origin !== undefined;
  };
}
