import { keyOf } from '../../../../protocol/answer-matcher';
import { declaredExtensions } from '../../../../protocol/extensions';
import { isVisibleTo } from '../../../../protocol/extensions/view-tools';
import { isNestedDeeperThan } from '../../../../protocol/json';
import { isResponse, kindOf, methodOf } from '../../../../protocol/message';
import type { Revision } from '../../../../protocol/revisions';
import { asList, type SentDeclaration } from '../../../../protocol/sent';
import type { EventOf, TraceEvent } from '../../../../trace/events';
import type { AppsEvent, ViewMessage } from '../../../../trace/extensions/apps';
import { LIMITS } from '../../../../trace/limits';
import { code } from '../../../explain/phrasing';
import { findingsFor, type UnplacedFinding } from '../../judge';
import type { Judgement, Rule } from '../../rule';
import type { Observation } from '../../watch/observation';
import { cursorOf } from '../../watch/offer';
import { firstOf } from '../../wording';
import { HOST_RULES } from './host-rules';
import { messageProblems } from './shapes';

/** One view, as its host knows it: what the host wrote, and what reached it. */
interface Link {
  isInitialized: boolean;
  sent: Set<string | undefined>;
  /** The view's requests that await an answer, with the tool if it is not the view's to call. */
  asked: Map<string, { method: string | undefined; forbidden?: unknown }>;
}

/** Judges what a host does with one server's tools and views. */
export class HostWatcher {
  /** Those that reached a client which declares MCP Apps. No other host has to heed `visibility`. */
  readonly #tools = new Map<unknown, SentDeclaration>();
  readonly #links = new Map<number, Link>();
  #server: string | undefined;
  #revisions: readonly Revision[] = [];

  add(event: TraceEvent, seen: Observation | undefined): UnplacedFinding[] {
    if (event.type === 'connect') this.#tools.clear();
    if (seen?.answer?.result) this.#noteResult(seen);
    if (event.type === 'definitions') return this.#found(HOST_RULES.hidden, this.#offered(event));
    return event.type === 'extension' && event.extension === 'apps' ? this.#addOwn(event) : [];
  }

  #noteResult({ event, call, message, revisions, clientCapabilities }: Observation): void {
    this.#server = event.server;
    if (call?.isForged !== true) this.#revisions = revisions;
    if (call?.method !== 'tools/list') return;
    // The host may never see the answer to a raw request, and may refuse an altered list.
    const isKnown =
      !call.isForged && !event.forged && declaredExtensions(clientCapabilities).includes('apps');
    if (!isKnown || cursorOf(call) === undefined) this.#tools.clear();
    for (const tool of isKnown ? asList(message?.result?.tools) : []) {
      // Of two tools with one name, nobody can say which is meant.
      this.#tools.set(tool?.name, this.#tools.has(tool?.name) ? undefined : tool);
    }
  }

  #offered({ tools }: EventOf<'definitions'>): Judgement {
    return firstOf(
      tools
        .filter(({ server }) => server === this.#server)
        .filter(({ tool }) => !isVisibleTo('model', this.#tools.get(tool)))
        .map(({ tool }) => `The model was given ${code(tool)}, which is not meant for it.`),
    );
  }

  #addOwn(event: AppsEvent): UnplacedFinding[] {
    if (event.what === 'open')
      this.#links.set(event.view, { isInitialized: false, sent: new Set(), asked: new Map() });
    const link = 'view' in event ? this.#links.get(event.view) : undefined;
    if (!link) return [];
    if (event.what === 'message' || event.what === 'drop') {
      if (isNestedDeeperThan(event.message, LIMITS.messageDepth)) return [];
      return event.from === 'host' ? this.#fromHost(event, link) : this.#fromView(event, link);
    }
    if (event.what !== 'closed') return [];

    this.#links.delete(event.view);
    // Before it is initialized, a view may be sent nothing. Past a limit, it can be sent no more.
    const isOwed = link.isInitialized && !event.limit && !link.sent.has('ui/resource-teardown');
    const message = 'The view was removed, and had not been sent `ui/resource-teardown`.';
    return this.#found(HOST_RULES.teardown, isOwed ? message : undefined);
  }

  #fromView({ what, message }: ViewMessage, link: Link): UnplacedFinding[] {
    if (what === 'drop') return [];
    const method = methodOf(message);
    if (method === 'ui/notifications/initialized') link.isInitialized = true;
    if (kindOf(message) === 'request') {
      const [id, name] = [keyOf(message?.id), message?.params?.name];
      const isForbidden = method === 'tools/call' && !isVisibleTo('app', this.#tools.get(name));
      // If the view has two requests with one id, an answer may be to either.
      const request = { method, ...(isForbidden && { forbidden: name }) };
      link.asked.set(id, link.asked.has(id) ? { method: undefined } : request);
    }
    return this.#found(HOST_RULES.shape, firstOf(messageProblems(message, undefined)), 'view');
  }

  /** A message that the learner dropped was sent all the same. */
  #fromHost({ message }: ViewMessage, link: Link): UnplacedFinding[] {
    const method = methodOf(message);
    const asked = isResponse(message) ? link.asked.get(keyOf(message?.id)) : undefined;
    if (asked?.method !== undefined) link.asked.delete(keyOf(message?.id));
    link.sent.add(method);

    const isEarly = method !== undefined && !link.isInitialized;
    const lacksInput =
      method === 'ui/notifications/tool-result' && !link.sent.has('ui/notifications/tool-input');
    const isServed = kindOf(message) === 'result' && message?.result?.isError !== true;
    const served = isServed ? asked?.forbidden : undefined;
    const breaches: [Rule, string | false | undefined][] = [
      [
        HOST_RULES.initialized,
        isEarly && `${code(method)} was sent to a view that had not said that it is initialized.`,
      ],
      [HOST_RULES.input, lacksInput && 'The view was sent a result, and no input before it.'],
      [
        HOST_RULES.refused,
        served !== undefined &&
          `The view called ${code(served)}, which is not meant for it, and got a result.`,
      ],
      [HOST_RULES.shape, firstOf(messageProblems(message, asked?.method))],
    ];
    return breaches.flatMap(([rule, breach]) => (breach ? this.#found(rule, breach) : []));
  }

  #found(rule: Rule, judgement: Judgement, by: 'host' | 'view' = 'host'): UnplacedFinding[] {
    const revisions = this.#revisions;
    return revisions.length > 0
      ? findingsFor(rule, judgement, { by, isForged: false, revisions })
      : [];
  }
}
