import { JSDOM, VirtualConsole, type DOMWindow } from 'jsdom';
import { isObject, parseJson } from '../../../../protocol/json';
import type { Frame, FrameRequest, Screen } from '../screen';

/**
 * Runs a view's own HTML for the tests and the build. jsdom is not a security boundary, so a real
 * server's view gets no frame. It lays nothing out, and runs no `<script type="module">`.
 */
export const nodeScreen: Screen = {
  isSealed: true,
  theme: () => 'light',
  openFrame: (request) => (request.source.isLive ? undefined : openFrame(request)),
};

const windows = new Set<DOMWindow>();

/** jsdom leaves a view's rejected promise to Node, which would end the process over it. */
function passRejectionOn(reason: unknown, promise: Promise<unknown>): void {
  const window = [...windows].find((each) => promise instanceof each.Promise);
  if (!window) throw reason;
  window.dispatchEvent(Object.assign(new window.Event('unhandledrejection'), { reason }));
}

function openFrame({ html, onMessage }: FrameRequest): Frame {
  let isOpen = true;
  function later(deliver: (json: string) => void, message: unknown): void {
    const json = JSON.stringify(message);
    setImmediate(() => isOpen && deliver(json));
  }
  function hear(json: string): void {
    const message = parseJson(json);
    if (isObject(message)) onMessage(message);
  }
  const parent = { postMessage: (message: unknown) => later(hear, message) };

  const { window } = new JSDOM(`<!doctype html>${html}`, {
    runScripts: 'dangerously',
    virtualConsole: new VirtualConsole(),
    beforeParse(inside) {
      Object.defineProperty(inside, 'parent', { value: parent });
      // jsdom has no policy to keep a view off the network.
      Object.assign(inside, {
        fetch: () => Promise.reject(new TypeError('Failed to fetch')),
        XMLHttpRequest: undefined,
        WebSocket: undefined,
        ResizeObserver: Unobserved,
      });
    },
  });
  if (windows.size === 0) process.on('unhandledRejection', passRejectionOn);
  windows.add(window);

  function dispatch(json: string): void {
    const event = new window.MessageEvent('message', { data: parseJson(json) });
    window.dispatchEvent(Object.defineProperty(event, 'source', { value: parent }));
  }
  return {
    mayConnect: false,
    post: (message) => later(dispatch, message),
    close() {
      isOpen = false;
      window.close();
      windows.delete(window);
      if (windows.size === 0) process.off('unhandledRejection', passRejectionOn);
    },
  };
}

class Unobserved {
  observe = (): void => undefined;
  disconnect = (): void => undefined;
}
