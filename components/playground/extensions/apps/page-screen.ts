import { currentTheme } from '@/components/site/theme';
import { hasOwnWorker, serviceWorkers } from '@/components/ui/release';
import { hasAgreed } from '@/playground/engine/host/extensions/apps/agreements';
import type { Screen, ViewSource } from '@/playground/engine/host/extensions/screen';
import { NO_DOMAINS, readDomains } from '@/playground/protocol/extensions/view-domains';
import type { Trace } from '@/playground/trace/trace';
import { openFrame } from './frame/open-frame';
import { probeFrame } from './frame/probe-frame';

// Only the site's own file is asked for. The address in its query is never contacted.
const [closed, open] = await Promise.all([
  probeFrame(NO_DOMAINS),
  probeFrame({ ...NO_DOMAINS, connect: ['https://example.com'] }),
]);
export const [IS_SEALED, IS_SEALED_WITH_DOMAINS] = [closed.isSealed, open.isSealed];

// This never turns false. Once the copy is removed, the site's host may give no seal in its place.
let isSaved = closed.isSaved || open.isSaved;
serviceWorkers()?.addEventListener('controllerchange', () => (isSaved ||= hasOwnWorker()));

/** A screen that puts each frame in the element that `stageFor` gives. */
export function screenOn(stageFor: (source: ViewSource) => HTMLElement): Screen {
  return {
    isSealed: IS_SEALED,
    theme: currentTheme,
    openFrame({ html, uiMeta, source, onMessage, onClosed, onBlocked }) {
      const asked = readDomains(uiMeta, location.origin).domains;
      const domains = hasAgreed(source.scenario, source.server, asked) ? asked : NO_DOMAINS;
      const frame = openFrame({
        html,
        title: `The view of ${source.server}`,
        domains,
        isSaved,
        onMessage,
        onClosed,
        onBlocked: (directive, address) => onBlocked(address || directive),
      });
      stageFor(source).append(frame.element);
      return { ...frame, mayConnect: domains.connect.length > 0 };
    },
  };
}

const stages = new WeakMap<Trace, Map<string, HTMLElement>>();
let backstage: HTMLElement | undefined;

/** Has a run draw a server's views in this element, until the returned function is called. */
export function offerStage(trace: Trace, server: string, stage: HTMLElement): () => void {
  const byServer = stages.get(trace) ?? new Map<string, HTMLElement>();
  stages.set(trace, byServer.set(server, stage));
  return () => void byServer.delete(server);
}

/** The screen of every run in the page. One that is not on show, such as a check's, draws unseen. */
export const pageScreen = screenOn(({ trace, server }) => {
  const stage = stages.get(trace)?.get(server);
  if (stage) return stage;
  backstage ??= Object.assign(document.createElement('div'), { hidden: true });
  return backstage.isConnected ? backstage : document.body.appendChild(backstage);
});
