import type { Tool } from '@modelcontextprotocol/client';
import * as z from 'zod';
import { offersFullscreen } from '../../../../analysis/explain/extensions/apps/view-records';
import { ERROR } from '../../../../protocol/error-codes';
import { VIEW_LIMITS } from '../../../../protocol/extensions/view-resource';
import { isObject, pick, pickEntries } from '../../../../protocol/json';
import { isResponse, methodOf } from '../../../../protocol/message';
import type { SentMessage } from '../../../../protocol/sent';
import type { AppsDecision, ViewMessage, ViewOpening } from '../../../../trace/extensions/apps';
import { CLIENT_INFO } from '../../create-client';
import { paramsOf, Refusal, REFUSED, serve, type Asker } from './view-requests';

/** The call that a view shows. `ending` is the notification that says how it ended, once it has. */
export interface ShownCall {
  tool: string;
  input: unknown;
  ending?: { method: string; params: object };
}

const HOST_CAPABILITIES = {
  serverTools: {},
  serverResources: {},
  openLinks: {},
  logging: {},
  message: { text: {} },
  updateModelContext: { text: {}, structuredContent: {} },
};

const greeting = z.object({ appCapabilities: z.object({}) });
const displayMode = z.object({ mode: z.enum(['inline', 'fullscreen', 'pip']) });

/** The host's side of the conversation with one view. It follows from decisions alone. */
export class ViewSession {
  readonly call: ShownCall;
  /** Resolves once the view's frame is gone. */
  readonly closed: Promise<void>;
  readonly #asker: Asker;
  readonly #removal = new AbortController();
  readonly #tool: Tool;
  readonly #own: Pick<ViewOpening, 'type' | 'extension' | 'server' | 'view'>;
  /** What is on its way to the view. The first of them is held at the gate. */
  readonly #outgoing: ViewMessage[] = [];
  #stage: 'opened' | 'greeted' | 'closing' | 'closed' = 'opened';
  #isListening = false;
  #wasJustPressed = false;
  #teardown: object | undefined;
  #modes = ['inline'];
  #mode = 'inline';
  #openRequests = 0;
  #hasSentEnding = false;
  #isRemovalHeld = false;
  #onClosed = (): void => undefined;

  constructor(asker: Omit<Asker, 'removal'>, opening: ViewOpening, tool: Tool, call: ShownCall) {
    const { type, extension, server, view } = opening;
    this.#own = { type, extension, server, view };
    this.#asker = { ...asker, removal: this.#removal.signal };
    this.#tool = tool;
    this.call = call;
    this.closed = new Promise((resolve) => (this.#onClosed = resolve));
  }

  get view(): number {
    return this.#own.view;
  }

  get isInitialized(): boolean {
    return this.#isListening && !this.#teardown && !this.isClosed;
  }

  get isClosed(): boolean {
    return this.#stage === 'closed';
  }

  /** Whether the view has yet to end its handshake, or to react to a press. */
  get expectsMessage(): boolean {
    return !this.#isListening || this.#wasJustPressed;
  }

  decide(decision: AppsDecision): void {
    const { gate } = this.#asker;
    this.#wasJustPressed = decision.what === 'press';
    if (decision.what === 'message' || decision.what === 'drop') {
      const { what, from, message, theme } = decision;
      if (from === 'host') {
        this.#dropOwn(what);
        return;
      }
      gate.record({ ...this.#own, what, from, message });
      if (what === 'message') this.#receive(message, theme);
      return;
    }
    gate.record(decision);
    if (decision.what === 'close') this.close('The user closed it.');
    if (decision.what === 'closed') this.#end();
  }

  /** Tells the view how its call ended, as soon as that is known and the view can be told. */
  sendEnding(): void {
    if (!this.isInitialized || !this.call.ending || this.#hasSentEnding) return;
    this.#hasSentEnding = true;
    this.#send(this.call.ending);
  }

  close(reason: string): void {
    if (this.#stage === 'closing' || this.isClosed) return;
    this.#stage = 'closing';
    this.#teardown = { id: 1, method: 'ui/resource-teardown', params: { reason } };
    // Nothing may be sent to a view that has not ended its handshake, not even this.
    if (this.#isListening) this.#send(this.#teardown);
    else if (this.#outgoing.length === 0) this.#holdNext();
  }

  #receive(message: SentMessage, theme = 'light'): void {
    if (isResponse(message)) return;
    const { jsonrpc, id, params } = message ?? {};
    const method = methodOf(message);
    const hasId = typeof id === 'string' || typeof id === 'number';

    if (jsonrpc !== '2.0' || method === undefined || (id !== undefined && !hasId)) {
      const error = { code: ERROR.invalidRequest, message: 'This is not a JSON-RPC 2.0 message.' };
      this.#send({ id: hasId ? id : null, error });
    } else if (hasId) {
      void this.#answer(method, params, theme).then(
        (result) => this.#send({ id, result }),
        (error: unknown) => this.#send({ id, error: errorOf(error) }),
      );
    } else if (method === 'ui/notifications/initialized' && !this.#isListening) {
      this.#isListening = true;
      const input = {
        method: 'ui/notifications/tool-input',
        params: { arguments: withDefaults(this.#tool, this.call.input) },
      };
      this.#send(this.#teardown ?? input);
      this.sendEnding();
    } else if (method === 'ui/notifications/request-teardown') {
      this.close('The view asked for it.');
    }
  }

  async #answer(method: string, params: unknown, theme: string): Promise<object> {
    if (method === 'ping') return {};
    if (method === 'ui/initialize') return this.#greet(params, theme);
    if (this.#stage === 'opened')
      throw new Refusal(ERROR.invalidRequest, 'A view begins with ui/initialize.');
    if (method === 'ui/request-display-mode') {
      const { mode } = paramsOf(displayMode, params);
      if (this.#modes.includes(mode)) this.#mode = mode;
      return { mode: this.#mode };
    }

    const limit = VIEW_LIMITS.openRequests;
    if (this.#openRequests >= limit)
      throw new Refusal(REFUSED, `A view may have ${limit} requests open, and this is one more.`);
    this.#openRequests++;
    return serve(this.#asker, method, params).finally(() => this.#openRequests--);
  }

  #greet(params: unknown, theme: string): object {
    paramsOf(greeting, params);
    if (this.#stage === 'opened') this.#stage = 'greeted';
    if (offersFullscreen(params)) this.#modes = ['inline', 'fullscreen'];
    return {
      protocolVersion: '2026-01-26',
      hostInfo: CLIENT_INFO,
      hostCapabilities: HOST_CAPABILITIES,
      hostContext: {
        theme,
        displayMode: this.#mode,
        availableDisplayModes: this.#modes,
        containerDimensions: { maxHeight: VIEW_LIMITS.height },
        toolInfo: { tool: this.#tool },
      },
    };
  }

  #send(fields: object): void {
    if (this.isClosed) return;
    const message = { jsonrpc: '2.0', ...fields };
    const waiting = this.#outgoing.push({ ...this.#own, what: 'message', from: 'host', message });
    if (waiting === 1) this.#holdNext();
  }

  /** These go ahead of what is held, so that an exchange with a view reads without a break. */
  #holdNext(): void {
    const { gate } = this.#asker;
    const [next] = this.#outgoing;
    if (next) gate.holdAhead(next, () => this.#passOn());
    else if (this.#stage === 'closing' && !this.#isRemovalHeld) {
      // What the view says to its teardown goes ahead of this in turn.
      this.#isRemovalHeld = true;
      gate.holdAhead({ ...this.#own, what: 'closed' }, () => this.#end());
    }
  }

  #passOn(): void {
    this.#outgoing.shift();
    this.#holdNext();
  }

  #dropOwn(what: ViewMessage['what']): void {
    const { gate } = this.#asker;
    const [next] = this.#outgoing;
    if (what !== 'drop' || !next || gate.next !== next)
      throw new Error('No message to the view is held.');
    gate.replaceNext([]);
    gate.record({ ...next, what });
    this.#passOn();
  }

  #end(): void {
    const { gate } = this.#asker;
    if (gate.next && gate.next === this.#outgoing[0]) gate.replaceNext([]);
    this.#outgoing.length = 0;
    this.#stage = 'closed';
    this.#removal.abort();
    this.#onClosed();
  }
}

/** The arguments as the tool ran with them. Some views draw from these alone, and know no defaults. */
function withDefaults(tool: Tool, input: unknown): unknown {
  if (!isObject(input)) return input;
  const defaults = pickEntries(tool, 'inputSchema', 'properties')
    .map(([name, schema]) => [name, pick(schema, 'default')] as const)
    .filter(([name, value]) => value !== undefined && !Object.hasOwn(input, name));
  return { ...input, ...Object.fromEntries(defaults) };
}

function errorOf(error: unknown): { code: number; message: string } {
  return error instanceof Refusal
    ? { code: error.code, message: error.message }
    : { code: ERROR.internal, message: 'The host got no answer from the server.' };
}
