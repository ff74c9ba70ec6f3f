import type { ExtensionName } from '../../../protocol/extensions';
import { isNestedDeeperThan } from '../../../protocol/json';
import type { SentMessage } from '../../../protocol/sent';
import type { EventOf, RequestHead, TraceEvent, WireEvent } from '../../../trace/events';
import { extensionsOf } from '../../../trace/extensions/in-use';
import { LIMITS } from '../../../trace/limits';
import { ALL_RULES } from '..';
import { SpokenRevisions, type Coverage } from '../coverage';
import { EXTENSION_RULES, type Watch } from '../extensions';
import { judgeEarlyClose, judgeMessage, type UnplacedFinding } from '../judge';
import { isStray } from '../reading/envelope';
import type { Frame, Observation } from './observation';
import { Viewpoint } from './viewpoint';

const RESTARTS = ['add', 'remove', 'restart', 'restart-client', 'kill'];
/** The rules that two processes seem to break if they write to one log. */
const ABOUT_IDS = ['request-id-unique', 'response-id-matches', 'cancel-names-own-request'];

/**
 * Watches the traffic with one server. Once the learner tampers, the two sides no longer agree on
 * what was said, so each has its own viewpoint and is judged only from there.
 */
export class ServerWatcher {
  readonly #spoken = new SpokenRevisions();
  #rules = ALL_RULES;
  readonly #extensions = new Map<ExtensionName, Watch | undefined>();
  /** The last message, as its sender saw it. */
  #seen: Observation | undefined;
  readonly #views = { client: new Viewpoint(), server: new Viewpoint() };
  #target: string | undefined;
  #lastPostedTo: string | undefined;
  /** How many processes a log has started and not ended. Claude Desktop may run two at once. */
  #running = 0;
  /** What its sender really wrote, while an edited message is about to arrive. */
  #unedited: WireEvent | undefined;

  add(event: TraceEvent, position: number): UnplacedFinding[] {
    for (const name of extensionsOf(event)) this.#addExtension(name);
    this.#seen = undefined;
    const findings = this.#addEvent(event);
    for (const watch of this.#extensions.values())
      findings.push(...(watch?.(event, position, this.#seen) ?? []));
    return findings;
  }

  coverageOf(server: string): Coverage[] {
    return this.#spoken.coverageOf(server, [...this.#extensions.keys()]);
  }

  #addExtension(name: ExtensionName): void {
    if (this.#extensions.has(name)) return;
    const { rules, createWatch } = EXTENSION_RULES.of(name);
    this.#rules = [...this.#rules, ...rules];
    this.#extensions.set(name, createWatch?.());
  }

  #addEvent(event: TraceEvent): UnplacedFinding[] {
    if (event.type === 'wire') return this.#addMessage(event);
    if (event.type === 'stream-end') return this.#addStreamEnd(event);
    if (event.type === 'tamper') this.#addTampering(event);
    if (event.type === 'connect' && event.isLogged) this.#running++;
    else if (event.type === 'connect') this.#target = event.target;
    if (event.type === 'exit' || event.type === 'disconnect') this.#running = 0;

    for (const view of Object.values(this.#views)) {
      if (event.type === 'connect') view.noteConnect(event);
      if (event.type === 'change' && RESTARTS.includes(event.what)) view.noteRestart();
    }
    return [];
  }

  #addMessage(event: WireEvent): UnplacedFinding[] {
    const unedited =
      event.forged && this.#unedited?.from === event.from ? this.#unedited : undefined;
    if (unedited) this.#unedited = undefined;
    if (event.gap) for (const view of Object.values(this.#views)) view.noteGap(event);
    if (event.gap || !this.#isWatched(event)) return [];

    const findings = this.#framesOf(event)
      .flatMap((frame) => this.#addFrame(frame, unedited))
      .filter(({ rule }) => this.#running < 2 || !ABOUT_IDS.includes(rule.id));
    // A rule gives one finding for an event, even if the event is a batch.
    return findings.filter(
      ({ rule }, at) => findings.findIndex((each) => each.rule.id === rule.id) === at,
    );
  }

  /** In 2025-03-26 alone, an array is a batch of messages. */
  #framesOf(event: WireEvent): Frame[] {
    const { message } = event;
    if (!Array.isArray(message) || message.length === 0 || message.some(isStray)) return [event];
    if (!this.#views[event.from].read(event).revisions.includes('2025-03-26')) return [event];
    // The text is of the whole batch, so only the first message keeps it.
    return message.map((each: SentMessage, at) => ({
      ...event,
      message: each,
      raw: at === 0 ? event.raw : undefined,
      isBatched: true,
    }));
  }

  #addFrame(event: Frame, unedited: WireEvent | undefined): UnplacedFinding[] {
    const sender = this.#views[event.from];
    const receiver = this.#views[event.from === 'client' ? 'server' : 'client'];
    const seen = (this.#seen = sender.read(event));
    const findings = judgeMessage(seen, this.#rules);
    this.#spoken.note(seen);

    sender.splitLine.note(event);
    receiver.note(event);
    if (unedited) sender.note({ ...unedited, forged: true });
    // A learner who sends requests by hand takes the client's place, and may go on from them.
    else if (!event.forged || event.from === 'client') sender.note(event);
    return findings;
  }

  /** Only edits and drops need noting: a duplicate arrives as `forged`, and a cut as a `stream-end`. */
  #addTampering({ how, original }: EventOf<'tamper'>): void {
    // The learner may tamper with a message that is already edited.
    const written = (original.forged && this.#unedited) || original;
    if (how === 'edit') this.#unedited = written;
    if (how === 'drop' || how === 'cut') this.#unedited = undefined;
    if (how === 'drop' && this.#isWatched(written)) this.#views[written.from].note(written);
  }

  #addStreamEnd(event: EventOf<'stream-end'>): UnplacedFinding[] {
    const { server } = this.#views;
    const call = server.calls.inExchange(event.exchange);
    const isWaiting = call?.isRequest && call.state === 'open' && call.response?.status === 200;
    const isJudged = event.how === 'closed' && isWaiting;

    for (const view of Object.values(this.#views)) view.calls.noteStreamEnd(event);
    return isJudged
      ? judgeEarlyClose(call, server.revisions.ofReply(undefined, call, server), this.#rules)
      : [];
  }

  #isWatched(event: WireEvent): boolean {
    if (event.peer || isNestedDeeperThan(event.message, LIMITS.messageDepth)) return false;
    if (event.request) return this.#isMcpEndpoint(event.request, event.message);
    if (event.exchange === undefined) return true;
    return this.#views.server.calls.inExchange(event.exchange) !== undefined;
  }

  /** Authorization uses other URLs. With no `connect`, JSON-RPC shows which is MCP's. */
  #isMcpEndpoint({ url }: RequestHead, message: SentMessage): boolean {
    if ([message].flat()[0]?.jsonrpc !== undefined) this.#lastPostedTo = url;
    const endpoint = this.#target ?? this.#lastPostedTo;
    return endpoint !== undefined && normalised(url) === normalised(endpoint);
  }
}

function normalised(url: string): string {
  return URL.canParse(url) ? new URL(url).href : url;
}
