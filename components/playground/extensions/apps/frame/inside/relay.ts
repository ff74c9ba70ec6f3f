// The script of the outer frame. It runs none of a view's code, so a view cannot change what it does.
import { SANDBOX } from '@/playground/protocol/extensions/view-frame';
import { MEGABYTE } from '@/playground/trace/limits';
import type { GuardReport, Order, Report } from '../reports';
import { defuse } from './defuse';

/** The text of guard.ts, which the build puts in. */
declare const GUARD: string;

const MESSAGE_SIZE = 4 * MEGABYTE;
/** Counted over a minute, since a slow computer passes on too few in a second to show a flood. */
const MESSAGES_A_MINUTE = 10_000;
/** Milliseconds in which the guard has to show that its page is still there. */
const TO_ANSWER = 3_000;
const LEFT = 'The view tried to load another page.';

const view = document.createElement('iframe');
const report = (what: Report): void => parent.postMessage(what, '*');

function close(why: string): void {
  view.remove();
  report({ type: 'closed', why });
}

function open({ html, title, policy }: Order & { type: 'open' }): void {
  // The view inherits this policy. Here, its `frame-src` also says where the view may navigate.
  const meta = { httpEquiv: 'Content-Security-Policy', content: policy };
  document.head.append(Object.assign(document.createElement('meta'), meta));
  addEventListener('securitypolicyviolation', () => close(LEFT));

  let loads = 0;
  view.onload = () => ++loads > 1 && askGuard();
  view.setAttribute('sandbox', SANDBOX);
  view.title = document.title = title;
  view.srcdoc = `<!doctype html>
<meta http-equiv="Content-Security-Policy" content="require-trusted-types-for 'script'; trusted-types default">
<meta http-equiv="X-DNS-Prefetch-Control" content="off">
<script>${GUARD}</script>${defuse(html)}`;
  document.body.append(view);
}

let minute = { start: 0, messages: 0 };

function passOn(what: Report): void {
  const now = performance.now();
  if (now - minute.start > 60_000) minute = { start: now, messages: 0 };
  if (++minute.messages <= MESSAGES_A_MINUTE) report(what);
  else close('The view sent over 10,000 messages in a minute.');
}

let guard: MessagePort | undefined;
/** While this is pending, nothing passes in either direction. */
let guardIsThere: Promise<unknown> = Promise.resolve();
const awaitingGuard: (() => void)[] = [];

/** WebKit fires `load` for a mere `#fragment` too. Only a new page takes the guard away. */
function askGuard(): void {
  const timer = setTimeout(() => close(LEFT), TO_ANSWER);
  const answer = new Promise<void>((resolve) => awaitingGuard.push(resolve));
  guardIsThere = Promise.all([guardIsThere, answer.then(() => clearTimeout(timer))]);
  guard?.postMessage(null);
}

function hearGuard({ data }: MessageEvent<GuardReport>): void {
  if (data === 'here') awaitingGuard.shift()?.();
  else passOn(data);
}

function hear({ data, ports }: MessageEvent<unknown>): void {
  // The guard runs first, so the first message is its own.
  if (!guard) {
    guard = ports[0];
    if (guard) guard.onmessage = hearGuard;
    return;
  }
  try {
    const json = JSON.stringify(data ?? null);
    if (new TextEncoder().encode(json).length > MESSAGE_SIZE)
      close('The view sent a message of over 4 MB.');
    else passOn({ type: 'message', json });
  } catch {
    close('The view sent a message that is not JSON.');
  }
}

// Any page could frame this file. With an origin, it does nothing.
if (origin === 'null') {
  addEventListener('message', (event: MessageEvent<Order>) => {
    const { source, data } = event;
    if (source && source === view.contentWindow) void guardIsThere.then(() => hear(event));
    else if (source !== parent) return;
    else if (data.type === 'open') open(data);
    else if (data.type === 'keys') guard?.postMessage(data.areItsKeys);
    else void guardIsThere.then(() => view.contentWindow?.postMessage(JSON.parse(data.json), '*'));
  });
  report({ type: 'ready' });
}
