import type { CallToolResult, Tool } from '@modelcontextprotocol/client';
import { resourceOf, viewsIn } from '../../../../analysis/explain/extensions/apps/view-records';
import type { ViewResource } from '../../../../protocol/extensions/view-resource';
import { isVisibleTo, viewUriOf } from '../../../../protocol/extensions/view-tools';
import { canonicalJson } from '../../../../protocol/canonical-json';
import { methodOf, subjectOf } from '../../../../protocol/message';
import type { ExtensionDecision } from '../../../../trace/decision';
import type { AddedContext, RunEvent } from '../../../../trace/events';
import type { AppsDecision, ViewOpening } from '../../../../trace/extensions/apps';
import type { ExtensionContext, HostExtension } from '..';
import { askServer, type ServerRequest } from '../../ask-server';
import { describeFailure } from '../../request-failure';
import { markHarmless } from './agreements';
import { DrawnView } from './drawn-view';
import { FOR_VIEWS } from './view-requests';
import { ViewSession, type ShownCall } from './view-session';

/** Milliseconds on the run's clock after which a view is opened without waiting for the result. */
const SLOW_CALL = 500;

const CANCELLED = {
  method: 'ui/notifications/tool-cancelled',
  params: { reason: 'The call was cancelled, or failed without a result.' },
};

interface OpenView {
  session: ViewSession;
  drawn: DrawnView;
  resource: ViewResource;
}

function isOwn(decision: { extension: string }): decision is AppsDecision {
  return decision.extension === 'apps';
}

export function createExtension(context: ExtensionContext): HostExtension {
  return new Views(context);
}

/** The views of one server. It has one open at a time: that of its latest call. */
class Views implements HostExtension {
  readonly #context: ExtensionContext;
  #current: OpenView | undefined;
  /** The call whose view is opened again when the server's code changes. */
  #latest: ShownCall | undefined;
  #forModel = '';
  #lastChange: Promise<void> = Promise.resolve();

  constructor(context: ExtensionContext) {
    this.#context = context;
    context.gate.watch((event) => this.#followServer(event));
    context.gate.onShut(() => this.#current?.drawn.dispose());
  }

  hidesFromModel(tool: Tool): boolean {
    return !isVisibleTo('model', tool);
  }

  /** A tool with a view writes `content` for the model, and `structuredContent` for the view alone. */
  resultForModel(tool: Tool, result: CallToolResult): CallToolResult {
    return viewUriOf(tool) ? { ...result, structuredContent: undefined } : result;
  }

  async around(asked: ServerRequest, send: () => Promise<object>): Promise<object> {
    const { clock, gate, host } = this.#context;
    const tool = asked.method === 'tools/call' ? this.#tool(asked.params.name) : undefined;
    if (!tool || !viewUriOf(tool) || FOR_VIEWS.has(asked) || !host.outside.loadScreen)
      return send();

    const since = gate.trace.length;
    const call: ShownCall = { tool: tool.name, input: undefined };
    let shown: Promise<void> | undefined;
    const show = (): Promise<void> | undefined => {
      call.input ??= this.#inputAsSent(asked, since);
      return call.input === undefined ? undefined : (shown ??= this.#show(call));
    };
    const stopWaiting = clock.after(SLOW_CALL, () => void show());
    try {
      const result = await send().finally(stopWaiting);
      call.ending = { method: 'ui/notifications/tool-result', params: result };
      await show();
      return result;
    } finally {
      call.ending ??= CANCELLED;
      this.#current?.session.sendEnding();
    }
  }

  takeContext(): AddedContext | undefined {
    const [text, server] = [this.#forModel, this.#context.server.name];
    this.#forModel = '';
    return text ? { label: `From the view of ${server}`, text } : undefined;
  }

  get arrival(): AppsDecision | undefined {
    return this.#open?.drawn.unheard;
  }

  async hear(): Promise<void> {
    await this.#open?.drawn.catchUp();
  }

  isReadyFor(move: ExtensionDecision): boolean {
    const { host, server } = this.#context;
    const { session, drawn } = this.#open ?? {};
    if (!isOwn(move) || move.server !== server.name) return false;
    const canReact = host.outside.isReplaying || drawn?.canRun === true;
    return session?.view === move.view && session.isInitialized && canReact;
  }

  /** A view that may not run yet could owe the trace a message, on which a later move depends. */
  waitsFor(hasMoves: boolean): string | undefined {
    const open = this.#open;
    if (!open?.drawn.needsPermit || this.#context.host.outside.isReplaying) return undefined;
    return hasMoves || open.session.expectsMessage ? 'Show the view' : undefined;
  }

  decide(decision: ExtensionDecision): void {
    const session = this.#open?.session;
    if (!isOwn(decision) || session?.view !== decision.view)
      throw new Error('That view is not open.');
    session.decide(decision);
    if (decision.what === 'close') this.#latest = undefined;
  }

  get #open(): OpenView | undefined {
    return this.#current?.session.isClosed ? undefined : this.#current;
  }

  #tool(name: unknown): Tool | undefined {
    return this.#context.server.lists.tools.find((tool) => tool.name === name);
  }

  /** The arguments as the server got them. Its view must not learn of any that never reached it. */
  #inputAsSent({ params }: ServerRequest, since: number): unknown {
    const { gate, server } = this.#context;
    const sent = gate.trace.events.slice(since).flatMap((event) => {
      if (event.type !== 'wire' || event.server !== server.name || event.from !== 'client')
        return [];
      const { message } = event;
      const isCall = methodOf(message) === 'tools/call' && subjectOf(message) === params.name;
      return isCall ? [message?.params?.arguments ?? {}] : [];
    });
    return (
      sent.find((input) => canonicalJson(input) === canonicalJson(params.arguments)) ?? sent[0]
    );
  }

  #followServer(event: RunEvent): void {
    const { server } = this.#context;
    if (event.type !== 'change' || !('server' in event) || event.server !== server.name) return;
    if (event.what === 'remove') {
      this.#latest = undefined;
      this.#open?.session.close('Its server was removed.');
    }
    // The restart begins just after its event.
    if (event.what === 'restart')
      queueMicrotask(() => void server.ready.then(() => this.#latest && this.#show(this.#latest)));
  }

  #show(call: ShownCall): Promise<void> {
    this.#latest = call;
    return (this.#lastChange = this.#lastChange.then(() => this.#replaceView(call)));
  }

  async #replaceView(call: ShownCall): Promise<void> {
    const { gate, server } = this.#context;
    const tool = server.extensions.active.includes(this) ? this.#tool(call.tool) : undefined;
    const uri = viewUriOf(tool);
    if (!tool || !uri) return this.#close('Its tool is gone.');

    const { resource, response } = await this.#read(uri);
    const open = this.#open;
    if (open?.session.call === call && canonicalJson(open.resource) === canonicalJson(resource))
      return;
    await this.#close('A newer view takes its place.');

    const own = { type: 'extension', extension: 'apps', server: server.name } as const;
    if ('problem' in resource) {
      await gate.pass({ ...own, what: 'no-view', tool: tool.name, uri, text: resource.problem });
      return;
    }
    const earlier = viewsIn(gate.trace).opened.filter(({ event }) => event.server === server.name);
    const view = earlier.length + 1;
    const opening = { ...own, view, what: 'open', tool: tool.name, uri, response } as const;
    await new Promise<void>((resolve) =>
      gate.hold(opening, () => {
        this.#begin(opening, tool, call, resource);
        resolve();
      }),
    );
  }

  async #read(uri: string): Promise<{ resource: ViewResource; response: number }> {
    const { gate, server, host } = this.#context;
    try {
      if (!uri.startsWith('ui://')) throw new Error('A view’s address must begin with ui://.');
      const asked = { method: 'resources/read', params: { uri }, withProgress: false };
      const response = server.current?.positionOf(await askServer(server, host.user, asked)) ?? -1;
      return { resource: resourceOf(gate.trace, { server: server.name, response, uri }), response };
    } catch (error) {
      return { resource: { problem: describeFailure(error) }, response: -1 };
    }
  }

  #begin(opening: ViewOpening, tool: Tool, call: ShownCall, resource: ViewResource): void {
    const { gate, host, server } = this.#context;
    const { scenario, loadScreen, onArrival } = host.outside;
    const record = viewsIn(gate.trace).find(opening);
    if (!record || !loadScreen) return;

    const setContext = (text: string): void => void (this.#forModel = text);
    const session = new ViewSession({ ...this.#context, setContext }, opening, tool, call);
    const isLive = server.setup?.isLive === true;
    const source = { scenario, trace: gate.trace, server: server.name, isLive };
    if (server.setup?.isSample || scenario.isCheck) markHarmless(record);
    const drawn = new DrawnView(record, source, loadScreen);
    drawn.join(onArrival);
    void session.closed.then(() => drawn.end());
    this.#current = { session, drawn, resource };
    if (this.#latest === undefined) session.close('It is no longer wanted.');
  }

  async #close(reason: string): Promise<void> {
    const session = this.#open?.session;
    session?.close(reason);
    await session?.closed;
  }
}
