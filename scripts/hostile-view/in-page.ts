// Put into any page of the site, this draws views with no host behind them.
import { openFrame, type Frame } from '@/components/playground/extensions/apps/frame/open-frame';
import { hasOwnWorker } from '@/components/ui/release';
import { NO_DOMAINS, type ViewDomains } from '@/playground/protocol/extensions/view-domains';

export interface Seen {
  messages: object[];
  blocked: string[];
  closed?: string;
}

const frames: Record<string, Frame> = {};
const seen: Record<string, Seen> = {};

function draw(title: string, html: string, domains?: Partial<ViewDomains>): void {
  const log: Seen = (seen[title] = { messages: [], blocked: [] });
  const frame = (frames[title] = openFrame({
    html,
    title,
    domains: { ...NO_DOMAINS, ...domains },
    isSaved: hasOwnWorker(),
    onMessage: (message) => log.messages.push(message),
    onBlocked: (directive, address) => log.blocked.push(`${directive} ${address}`),
    onClosed: (why) => (log.closed = why),
  }));
  document.body.prepend(frame.element);
}

/** A frame with a sandbox and nothing more, to show that a way out is a real one. */
function drawUnguarded(srcdoc: string): void {
  const frame = Object.assign(document.createElement('iframe'), { srcdoc });
  frame.sandbox.add('allow-scripts', 'allow-forms');
  document.body.prepend(frame);
}

Object.assign(window, { views: { draw, drawUnguarded, frames, seen } });
