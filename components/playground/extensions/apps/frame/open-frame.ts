import type { ViewDomains } from '@/playground/protocol/extensions/view-domains';
import { isObject, parseJson, pickText, type JsonObject } from '@/playground/protocol/json';
import { MEGABYTE } from '@/playground/trace/limits';
import { policyFor } from './policy';

const MESSAGE_SIZE = 4 * MEGABYTE;

export interface FrameOptions {
  html: string;
  /** The frame's accessible name. */
  title: string;
  /** Only those that the user agreed to. */
  domains: ViewDomains;
  /** A JSON object of at most 4 MB. It need not be valid JSON-RPC. */
  onMessage: (message: JsonObject) => void;
  /** The view broke a rule and has been removed. `why` is a sentence. `close()` does not call this. */
  onClosed: (why: string) => void;
  /**
   * Something was refused, such as `('connect-src', 'https://ads.example/pixel')`. It is for showing
   * only: the view can forge or withhold a report. Each pair comes once.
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

const REPORTER = `<script>addEventListener('securitypolicyviolation', (event) => {
  parent.postMessage({ blocked: [event.effectiveDirective, event.blockedURI] }, '*');
});</script>`;

const RELAY = `<style>html, body, iframe { display: block; width: 100%; height: 100%; margin: 0; border: 0 }</style>
<body><script>
  const view = document.createElement('iframe');
  const tell = (report) => parent.postMessage(report, '*');
  let loads = 0;
  view.sandbox = 'allow-scripts allow-forms';
  view.onload = () => ++loads > 1 && tell({ closed: 'The view tried to load another page.' });
  onmessage = ({ source, data }) => {
    if (source === parent && data.html) {
      view.title = data.title;
      view.srcdoc = data.html;
      document.body.append(view);
    } else if (source === parent) view.contentWindow.postMessage(JSON.parse(data.json), '*');
    else if (source !== view.contentWindow) return;
    else if (data?.blocked) tell({ directive: data.blocked[0], address: data.blocked[1] });
    else tell({ json: JSON.stringify(data) });
  };
</script>`;

/** Draws a view inside two nested frames, neither of which has an origin. */
export function openFrame(options: FrameOptions): Frame {
  const { html, title, domains, onMessage, onClosed, onBlocked } = options;
  const policy = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${policyFor(domains, location.origin)}">`;
  const element = document.createElement('iframe');
  element.sandbox.add('allow-scripts', 'allow-forms');
  element.title = title;
  element.srcdoc = policy + RELAY;

  const listening = new AbortController();
  const { signal } = listening;
  const send = (order: object): void => element.contentWindow?.postMessage(order, '*');
  function close(): void {
    listening.abort();
    element.remove();
  }
  function fail(why: string): void {
    close();
    onClosed(why);
  }

  let loads = 0;
  function onLoad(): void {
    if (++loads > 1) fail('The view’s frame was loaded a second time.');
    else send({ title, html: policy + REPORTER + html });
  }

  const blocked = new Set<string>();
  function onReport({ source, data }: MessageEvent): void {
    if (!source || source !== element.contentWindow) return;
    const [json, closed, directive, address = ''] = ['json', 'closed', 'directive', 'address'].map(
      (key) => pickText(data, key),
    );
    if (closed) fail(closed);
    else if (json && json.length > MESSAGE_SIZE) fail('The view sent a message of over 4 MB.');
    else if (json) {
      const message = parseJson(json);
      if (isObject(message)) onMessage(message);
    } else if (directive && !blocked.has(directive + address)) {
      blocked.add(directive + address);
      onBlocked?.(directive, address);
    }
  }

  element.addEventListener('load', onLoad, { signal });
  window.addEventListener('message', onReport, { signal });
  return { element, post: (message) => send({ json: JSON.stringify(message) }), close };
}
