import { requireOwnRelease } from '@/components/ui/release';
import { siteUrl } from '@/components/ui/site-url';
import type { ViewDomains } from '@/playground/protocol/extensions/view-domains';
import { SANDBOX, viewFramePath } from '@/playground/protocol/extensions/view-frame';
import { isObject, parseJson, type JsonObject } from '@/playground/protocol/json';
import { messageOf } from '@/playground/trace/message-of';
import { guardFocus } from './guard-focus';
import { grantable, policyFor } from './policy';
import type { Order, Report } from './reports';

/** How long after its `load` the outer frame may stay silent, before it is taken for an error page. */
const READY_TIME = 10_000;
const BLOCKED_REPORTS = 100;

interface FrameOptions {
  html: string;
  /** The frame's accessible name. */
  title: string;
  /** Only those that the user agreed to. */
  domains: ViewDomains;
  /** Whether the frame's file comes from the saved copy of the site. */
  isSaved?: boolean;
  /** A JSON object of at most 4 MB. It need not be valid JSON-RPC. */
  onMessage: (message: JsonObject) => void;
  /** The view broke a rule or could not be loaded, and is gone. `why` is a sentence. `close()` does not call this. */
  onClosed: (why: string) => void;
  /**
   * Something was refused, such as `('connect-src', 'https://ads.example/pixel')`. It is for showing
   * only: the view can forge or withhold a report. Each pair comes once, up to 100.
   */
  onBlocked?: (directive: string, address: string) => void;
}

export interface Frame {
  /** Put it in the page once, and size it. Moving it loads it again, which closes it. */
  element: HTMLIFrameElement;
  post(message: object): void;
  /** Removes the element. */
  close(): void;
}

/** Draws a view inside two nested frames, neither of which has an origin. */
export function openFrame(options: FrameOptions): Frame {
  const { html, title, onMessage, onClosed, onBlocked } = options;
  const domains = grantable(options.domains, location.origin);
  const element = document.createElement('iframe');
  // See SAVED_FRAME_POLICY. If the file should come without it, it finds an origin, and does nothing.
  element.setAttribute('sandbox', options.isSaved ? `${SANDBOX} allow-same-origin` : SANDBOX);
  // A video could otherwise float over the page's own controls.
  element.allow = "picture-in-picture 'none'";
  element.title = title;
  // Not `srcdoc`, which would show the view the page's address, and the token or run in it.
  element.src = siteUrl(viewFramePath(domains));
  element.referrerPolicy = 'no-referrer';

  const listening = new AbortController();
  const { signal } = listening;
  const send = (order: Order): void => element.contentWindow?.postMessage(order, '*');
  function close(): void {
    listening.abort();
    element.remove();
  }
  function fail(why: string): void {
    if (signal.aborted) return;
    close();
    onClosed(why);
  }

  let loads = 0;
  let isOpen = false;
  function onLoad(): void {
    if (++loads > 1) fail('The view’s frame was loaded a second time.');
    const why =
      'The site’s file in view-frame/ could not be loaded in a frame. Check your connection, and reload the page.';
    setTimeout(() => isOpen || fail(why), READY_TIME);
  }

  const focus = guardFocus(element, {
    signal,
    onThief: () => fail('The view kept taking the keyboard.'),
    tell: (areItsKeys) => send({ type: 'keys', areItsKeys }),
  });
  const blocked = new Set<string>();
  function onReport(report: Report): void {
    switch (report.type) {
      case 'ready':
        if (!isOpen)
          requireOwnRelease().then(
            () => send({ type: 'open', html, title, policy: policyFor(domains) }),
            (error: unknown) => fail(`${messageOf(error)}.`),
          );
        isOpen = true;
        return;
      case 'message': {
        const message = parseJson(report.json);
        if (isObject(message)) onMessage(message);
        return;
      }
      case 'blocked': {
        const { directive, address } = report;
        const key = `${directive} ${address}`;
        if (blocked.has(key) || blocked.size === BLOCKED_REPORTS) return;
        blocked.add(key);
        onBlocked?.(directive, address);
        return;
      }
      case 'pressed':
      case 'focused':
        focus[report.type]();
        return;
      case 'closed':
        fail(report.why);
    }
  }

  element.addEventListener('load', onLoad, { signal });
  addEventListener(
    'message',
    // Every frame without an origin says "null", so only the source tells them apart.
    ({ source, data }) => source && source === element.contentWindow && onReport(data as Report),
    { signal },
  );
  const post = (message: object): void => send({ type: 'message', json: JSON.stringify(message) });
  return { element, post, close };
}
