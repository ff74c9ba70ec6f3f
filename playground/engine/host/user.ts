import type { ClientCapabilities } from '@modelcontextprotocol/client';
import { pickList } from '../../protocol/json';
import { asString } from '../../protocol/sent';
import type { EventOf, QuestionEvent } from '../../trace/events';
import type { ModelOutput } from '../model/model';
import type { Gate } from '../wire/gate';

export type Reply = (EventOf<'consent' | 'input'> | ModelOutput) & { question: number };

/** Resolves when the user is back from a page that they agreed to open. */
export type Visit = (server: string, url: string) => Promise<void>;

/** The person at the keyboard, as the host sees them: someone to ask, and to wait for. */
export class User {
  readonly #gate: Gate;
  readonly #visit: Visit | undefined;
  readonly #waiting = new Map<number, (reply: Reply) => void>();

  constructor(gate: Gate, visit?: Visit) {
    this.#gate = gate;
    this.#visit = visit;
  }

  /** `withdrawal` takes the question back, which allows nothing. */
  async askForConsent(
    call: Omit<EventOf<'consent-request'>, 'type'>,
    withdrawal?: AbortSignal,
  ): Promise<boolean> {
    const reply = await this.#ask<EventOf<'consent'>>(
      { type: 'consent-request', ...call },
      withdrawal,
    );
    return reply.allowed;
  }

  /** Resolves with the value that goes into `inputResponses`. `withdrawal` takes the question back. */
  async askForInput(
    server: string,
    asked: { method: string; params?: unknown },
    capabilities: ClientCapabilities,
    withdrawal?: AbortSignal,
  ): Promise<unknown> {
    const request = asked as InputRequest;
    refuseIfUndeclared(request, capabilities);
    const reply = await this.#ask<EventOf<'input'>>(
      { type: 'input-request', server, request },
      withdrawal,
    );
    if (reply.action === 'accept' && request.params?.mode === 'url') {
      await this.#visit?.(server, asString(request.params.url) ?? '');
    }
    return inputResponse(request, reply);
  }

  async askAtPage(page: Omit<EventOf<'page'>, 'type'>): Promise<boolean> {
    const reply = await this.#ask<EventOf<'consent'>>({ type: 'page', ...page });
    return reply.allowed;
  }

  askToBeTheModel(): Promise<ModelOutput> {
    return this.#ask<ModelOutput>({ type: 'model-turn' });
  }

  reply(reply: Reply): void {
    this.#gate.record(reply);
    this.#waiting.get(reply.question)?.(reply);
    this.#waiting.delete(reply.question);
  }

  /** A reply is matched to a question of its own kind before it gets here. */
  #ask<Expected extends Omit<Reply, 'question'>>(
    question: QuestionEvent,
    withdrawal?: AbortSignal,
  ): Promise<Expected> {
    return new Promise((resolve) => {
      this.#gate.hold(question, (_, position) => {
        this.#waiting.set(position, resolve as (reply: unknown) => void);
        // The gate is in the middle of another event, which has to finish first.
        const withdraw = (): void => queueMicrotask(() => this.#withdraw(question, position));
        if (withdrawal?.aborted) withdraw();
        else withdrawal?.addEventListener('abort', withdraw);
      });
    });
  }

  #withdraw({ type }: QuestionEvent, question: number): void {
    if (!this.#waiting.has(question) || this.#gate.isShut) return;
    this.reply(
      type === 'consent-request'
        ? { type: 'consent', question, allowed: false, isWithdrawn: true }
        : { type: 'input', question, action: 'cancel', isWithdrawn: true },
    );
  }
}

type InputRequest = EventOf<'input-request'>['request'];

/** A server must not ask for what the client has not declared, and we do not play along. */
function refuseIfUndeclared({ method, params }: InputRequest, can: ClientCapabilities): void {
  const mode = asString(params?.mode) ?? 'form';
  // An empty `elicitation` stands for forms alone.
  const modes = can.elicitation && Object.keys(can.elicitation);
  const isDeclared =
    method === 'elicitation/create'
      ? (modes?.length === 0 ? ['form'] : modes)?.includes(mode)
      : (method === 'sampling/createMessage' && 'sampling' in can) ||
        (method === 'roots/list' && 'roots' in can);
  if (isDeclared) return;

  const what = method === 'elicitation/create' ? `elicitation in ${mode} mode` : method;
  throw new Error(`The server asked for ${what}, which this client did not declare.`);
}

/** Turns what the user did into the value that goes into `inputResponses`. */
function inputResponse({ method }: InputRequest, { action, content }: EventOf<'input'>): unknown {
  if (method === 'roots/list') {
    return { roots: pickList(content, 'roots').map((uri) => ({ uri })) };
  }
  if (method === 'sampling/createMessage') {
    // Sampling has no way to say no. The client simply does not retry.
    if (action !== 'accept') throw new Error("You refused the server's sampling request.");
    const reply = { type: 'text', text: content?.text ?? '' };
    return { role: 'assistant', content: reply, model: 'the learner', stopReason: 'endTurn' };
  }
  return { action, ...(content && { content }) };
}
