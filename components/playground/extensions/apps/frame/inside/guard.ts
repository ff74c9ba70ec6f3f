// Runs in a view's own document, before any of the server's bytes.
import type { GuardReport } from '../reports';
import { closeGaps } from './close-gaps';
import { holdKeys } from './hold-keys';
import { native, reader, wrap } from './natives';

// The view never sees this port, so it cannot speak for the guard.
const { port1, port2 } = new MessageChannel();
const report: (report: GuardReport) => void = port1.postMessage.bind(port1);
const setKeys = holdKeys(report);
// A view can replace the event's own getters, and would so be handed the port.
const dataOf = reader(MessageEvent.prototype, 'data');
port1.onmessage = (event) => {
  const order = dataOf(event);
  if (typeof order === 'boolean') setKeys(order);
  else report('here');
};
parent.postMessage(null, '*', [port2]);

// A view can make up the event that these come from, so they are made into short text.
const toText = String;
const shorten = Function.call.bind(native(String.prototype, 'slice', 'value'));
function reportBlocked(directive: unknown, address: unknown): void {
  const short = (value: unknown): string => shorten(toText(value), 0, 200) as string;
  report({ type: 'blocked', directive: short(directive), address: short(address) });
}

try {
  closeGaps();
  keepInPlace();
  waitForFocus();
  freeWorkers();
  standInForParent();
} catch {
  // This ends the parsing, so the rest of the document never runs.
  stop();
  const why = 'This browser cannot hold a view safely: that needs Trusted Types. Update it.';
  report({ type: 'closed', why });
}
document.currentScript?.remove();

addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) =>
  reportBlocked(effectiveDirective, blockedURI),
);

/** Leaving would close the view, which is too much for a click on an ordinary link. */
function keepInPlace(): void {
  addEventListener('click', (event) => {
    const link = event.composedPath().find((node) => node instanceof HTMLAnchorElement);
    const address = link?.getAttribute('href');
    if (typeof address !== 'string' || event.defaultPrevented) return;
    event.preventDefault();
    if (address.startsWith('#')) location.replace(`about:srcdoc${address}`);
    else reportBlocked('navigation', address);
  });
  addEventListener('submit', (event) => {
    if ((event.target as Element).getAttribute('method') !== 'dialog') event.preventDefault();
  });
  // A frame shares the page's history.
  for (const name of ['back', 'forward', 'go'])
    wrap(History.prototype, name, 'value', () => () => undefined);
  wrap(History.prototype, 'pushState', 'value', () => history.replaceState.bind(history) as never);
}

/** A view may move the focus only while it has it. The page undoes any other way of taking it. */
function waitForFocus(): void {
  for (const owner of [window, HTMLElement.prototype, SVGElement.prototype]) {
    wrap(
      owner,
      'focus',
      'value',
      (focus) =>
        function (options) {
          if (document.hasFocus() || navigator.userActivation.isActive) focus.call(this, options);
        },
    );
  }
}

/** A worker has no markup and no WebRTC, but inherits Trusted Types, which stop `importScripts`. */
function freeWorkers(): void {
  const start = `trustedTypes.createPolicy('default', { createScript: (s) => s, createScriptURL: (s) => s });`;
  const addressOf = URL.createObjectURL.bind(URL);
  const blobs = new Map<unknown, unknown>();
  wrap(URL, 'createObjectURL', 'value', (create) => (blob) => {
    const address = create(blob);
    blobs.set(address, blob);
    return address;
  });
  wrap(URL, 'revokeObjectURL', 'value', (revoke) => (address) => {
    blobs.delete(address);
    revoke(address);
  });
  window.Worker = class extends Worker {
    constructor(address: string | URL, options?: WorkerOptions) {
      const code = blobs.get(String(address));
      const type = 'text/javascript';
      super(code instanceof Blob ? addressOf(new Blob([start, code], { type })) : address, options);
    }
  };
}

/**
 * In other hosts a view has its parent's origin. Here, reading any unknown property of the parent
 * would throw, and Vue reads some of each object that it is given, such as the SDK's transport.
 */
function standInForParent(): void {
  const outer = parent;
  const standIn = Object.freeze({ postMessage: outer.postMessage.bind(outer) });
  Object.defineProperty(window, 'parent', { value: standIn });
  wrap(
    MessageEvent.prototype,
    'source',
    'get',
    (sourceOf) =>
      function () {
        const source = sourceOf.call(this);
        return source === outer ? standIn : source;
      },
  );
}
