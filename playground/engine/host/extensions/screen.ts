import type { JsonObject } from '../../../protocol/json';
import type { Scenario } from '../../../trace/scenario';
import type { Trace } from '../../../trace/trace';

/** Whose HTML a view is. */
export interface ViewSource {
  scenario: Scenario;
  trace: Trace;
  server: string;
  isLive: boolean;
}

export interface FrameRequest {
  html: string;
  /** What the HTML's resource says of itself, such as the domains that it asks for. */
  uiMeta: unknown;
  source: ViewSource;
  onMessage: (message: JsonObject) => void;
  /** The frame had to be removed. `why` is a sentence. */
  onClosed: (why: string) => void;
  /** Its policy kept it from an address. */
  onBlocked: (address: string) => void;
}

export interface Frame {
  /** Whether the user has let it send requests to some domain. */
  mayConnect: boolean;
  post(message: object): void;
  close(): void;
}

/** Where a server's HTML runs: in the page, or under Node in a stand-in for one. */
export interface Screen {
  /** Whether it keeps a view that has been allowed no domain from every host. */
  isSealed: boolean;
  theme(): 'light' | 'dark';
  /** There is no frame for HTML that this screen cannot safely run. */
  openFrame(request: FrameRequest): Frame | undefined;
}

export type LoadScreen = () => Promise<Screen>;
