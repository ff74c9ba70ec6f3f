import type { CallToolResult } from '@modelcontextprotocol/client';
import { offeringOf } from '../../analysis/explain/offerings';
import type { AddedContext, EventOf, OfferedTool } from '../../trace/events';
import type { PolicySettings } from '../../trace/server-spec';
import type { Model, Remembered } from '../model/model';
import type { RealModel } from '../model/real/real-model';
import type { Clock } from '../time/clock';
import type { Gate } from '../wire/gate';
import { runAgentLoop, type Agent } from './agent-loop';
import { performAction } from './ask-server';
import { callForModel } from './call-for-model';
import { buildCatalogue, type CatalogueEntry, type Offer } from './catalogue';
import type { Connection } from './connection';
import type { HostExtension, Outside } from './extensions';
import { fullOutcome, textOutcome } from './outcome-of';
import { Policy } from './policy';
import { failureEvent, RequestFailure } from './request-failure';
import { ServerClient } from './server-client';
import { User, type Visit } from './user';

interface HostOptions {
  model: Model;
  gate: Gate;
  clock: Clock;
  outside: Outside;
  visit?: Visit;
}

/** The model application: it owns the conversation, and one client for each server. */
export class Host {
  readonly user: User;
  readonly #options: HostOptions;
  readonly #servers = new Map<string, ServerClient>();
  readonly #policies = new Map<string, Policy>();
  readonly #context: Remembered[] = [];
  #isAnswering = false;
  /** Cancels the prompt that a real model is answering, until its end is decided. */
  #cancelling: AbortController | undefined;
  #lastAsked: { model?: EventOf<'prompt'>['model']; real?: RealModel } = {};
  #lastTurn: Promise<unknown> = Promise.resolve();

  constructor(options: HostOptions) {
    this.#options = options;
    this.user = new User(options.gate, options.visit);
    options.gate.onShut(() => {
      if (!this.#isAnswering) return;
      this.cancelPrompt();
      // A gate that is shut takes no more events, so the prompt would seem to go on for ever.
      const text = 'The run was stopped before the model had answered.';
      options.gate.record({ type: 'failure', text, ending: 'error' });
      this.#isAnswering = false;
    });
  }

  /** Whether a real model is at work on a prompt. */
  get isAnswering(): boolean {
    return this.#isAnswering;
  }

  get canCancelPrompt(): boolean {
    return this.#cancelling !== undefined;
  }

  get serverNames(): string[] {
    return [...this.#servers.keys()];
  }

  get outside(): Outside {
    return this.#options.outside;
  }

  /** Those in use, with every server. */
  get extensions(): HostExtension[] {
    return [...this.#servers.values()].flatMap(({ extensions }) => extensions.active);
  }

  add(name: string, policy?: PolicySettings, notBefore?: Promise<unknown>): ServerClient {
    const { gate, clock } = this.#options;
    const server = new ServerClient({ name, gate, clock, user: this.user, host: this }, notBefore);
    this.#servers.set(name, server);
    this.#policies.set(name, new Policy(policy));
    return server;
  }

  remove(name: string): Promise<unknown> {
    const server = this.server(name);
    this.#servers.delete(name);
    return server.stop();
  }

  server(name: string): ServerClient {
    const server = this.#servers.get(name);
    if (!server) throw new Error(`The host has no server called ${name}.`);
    return server;
  }

  /** A server's connection as it is now, for what goes past the SDK. */
  connectionTo(name: string): Connection {
    const connection = this.server(name).current;
    if (!connection) throw new Error(`${name} has not been started.`);
    return connection;
  }

  /** Answers a prompt that the user has just given, once any earlier one is answered. */
  answer(prompt: EventOf<'prompt'>, real?: RealModel): void {
    this.#lastAsked = { model: prompt.model, real };
    this.#lastTurn = this.#lastTurn
      .then(() => (real ? this.#askRealModel(prompt, real) : this.#askStandIn(prompt)))
      .catch((error: unknown) => this.#options.gate.pass(failureEvent(error)));
  }

  /** Goes on with the conversation, in the user's name and with the model that they last asked. */
  followUp(text: string): void {
    const { model, real } = this.#lastAsked;
    const prompt = { type: 'prompt', text, ...(model && { model }) } as const;
    this.#options.gate.hold(prompt, () => this.answer(prompt, real));
  }

  cancelPrompt(): void {
    this.#cancelling?.abort(new Error('You cancelled the prompt.'));
    this.#cancelling = undefined;
  }

  /** Makes a request for the user. `position` is where the trace has their asking for it. */
  async act(action: EventOf<'action'>, position: number): Promise<void> {
    const where = { server: action.server, action: position };
    const event = await performAction(this.server(action.server), this.user, action).then(
      (evidence) => ({ type: 'outcome' as const, ...where, ...evidence }),
      (error: unknown) => failureEvent(error, where),
    );
    this.#options.gate.hold(event);
  }

  /** Lets go of every connection at once, when the whole run is thrown away. */
  dispose(): void {
    for (const server of this.#servers.values()) void server.current?.close();
  }

  /** The scripted model, or the learner. Either makes one call at a time, and reads only text. */
  async #askStandIn(prompt: EventOf<'prompt'>): Promise<void> {
    const { gate, model } = this.#options;
    const { agent, tools, extras } = await this.#begin(prompt);
    await gate.pass({ type: 'definitions', tools, ...extras });

    const definitions = tools.map(({ definition }) => definition);
    await runAgentLoop({
      ...agent,
      askModel: async () => [
        await (prompt.model === 'learner'
          ? this.user.askToBeTheModel()
          : model.respond(agent.context, definitions)),
      ],
      callTool: (tool, call) => this.#callTool(tool, call.arguments).then(textOutcome),
    });
  }

  async #askRealModel(prompt: EventOf<'prompt'>, model: RealModel): Promise<void> {
    const { gate } = this.#options;
    const { signal } = (this.#cancelling = new AbortController());
    this.#isAnswering = true;
    try {
      const { agent, tools, extras } = await this.#begin(prompt);
      const instructions = this.#instructionsFor(tools);
      await gate.pass({
        type: 'definitions',
        ...model.offer(tools),
        ...(instructions.length > 0 && { instructions }),
        ...extras,
      });

      const request = { context: agent.context, tools, instructions, signal, onRetry: agent.step };
      await runAgentLoop({
        ...agent,
        signal,
        askModel: async () => {
          const outputs = await model.respond(request);
          if (outputs[0]?.type === 'answer') this.#cancelling = undefined;
          return outputs;
        },
        callTool: (tool, call) => this.#callTool(tool, call.arguments, signal).then(fullOutcome),
      });
    } catch (error) {
      this.#cancelling = undefined;
      await gate.pass(failureEvent(error, { ending: signal.aborted ? 'cancelled' : 'error' }));
    } finally {
      this.#isAnswering = false;
    }
  }

  /** Adds a prompt to the context, and gathers what any model needs to answer it. */
  async #begin(prompt: EventOf<'prompt'>): Promise<{
    agent: Omit<Agent, 'askModel' | 'callTool'>;
    tools: OfferedTool[];
    extras: { added?: AddedContext[] };
  }> {
    if (prompt.isFresh) this.#context.length = 0;
    const remembered = { ...prompt };
    this.#context.push(remembered);
    const catalogue = await this.#currentCatalogue(this.#context[0] ?? prompt);
    const added = this.extensions.flatMap((extension) => extension.takeContext?.() ?? []);
    const extras = added.length > 0 ? { added } : {};
    Object.assign(remembered, extras);
    return {
      extras,
      tools: catalogue.map(({ server, declaration, definition, extension }) => ({
        server,
        tool: declaration.name,
        definition,
        ...(extension && { extension }),
      })),
      agent: {
        catalogue,
        context: this.#context,
        // What the learner writes as the model is in the trace already.
        step: (event) => ('question' in event ? Promise.resolve() : this.#options.gate.pass(event)),
        askForConsent: (tool, call) => this.#getConsent(tool, call.arguments),
      },
    };
  }

  /** A server whose tools the model is not given has no advice to give it either. */
  #instructionsFor(tools: OfferedTool[]): { server: string; text: string }[] {
    return [...new Set(tools.map(({ server }) => server))].flatMap((server) => {
      const text = offeringOf(this.#options.gate.trace, server)?.instructions;
      return text?.trim() ? { server, text } : [];
    });
  }

  async #currentCatalogue(conversation: object): Promise<CatalogueEntry[]> {
    for (const server of this.#servers.values()) {
      await server.ready;
      if (server.lists.freshFor('tools/list') === 0) await server.refresh('tools/list');
    }

    const offered = new Map<string, Offer[]>();
    for (const { name, tools, extensions } of this.#servers.values()) {
      const { active } = extensions;
      const visible = tools.filter((tool) => !active.some((each) => each.hidesFromModel?.(tool)));
      // The host's own come first, so that a server's tool cannot take one of their names.
      const own = await extensions.toolsForModel(conversation);
      const all = [...own, ...visible.map((declaration) => ({ declaration }))];
      offered.set(name, await this.#screen(name, all));
    }
    return buildCatalogue(offered);
  }

  /** The tools that the server's policy lets the model have. The user is told of the others. */
  async #screen(server: string, offers: Offer[]): Promise<Offer[]> {
    const policy = this.#policies.get(server);
    policy?.pin(offers.map(({ declaration }) => declaration));

    const passed: Offer[] = [];
    for (const offer of offers) {
      const tool = offer.declaration;
      const what = policy?.objectionTo(tool);
      if (what) await this.#options.gate.pass({ type: 'policy', server, tool: tool.name, what });
      else passed.push(offer);
    }
    return passed;
  }

  async #getConsent(
    { server, declaration, run }: CatalogueEntry,
    input: Record<string, unknown>,
  ): Promise<boolean> {
    // A tool of the host's own asks by itself, since it can say what is at stake.
    if (run) return true;
    const tool = declaration.name;
    if (!this.#policies.get(server)?.approves(declaration)) {
      return this.user.askForConsent({ server, tool, arguments: input });
    }
    await this.#options.gate.pass({ type: 'policy', server, tool, what: 'auto-approved' });
    return true;
  }

  async #callTool(
    tool: CatalogueEntry,
    input: Record<string, unknown>,
    signal?: AbortSignal,
  ): Promise<CallToolResult> {
    try {
      const server = this.server(tool.server);
      return await (tool.run?.(input) ?? callForModel(server, this.user, tool, input, signal));
    } catch (error) {
      // The model is told of every failure. The user is told too, if they can do something.
      if (error instanceof RequestFailure && error.remedy) {
        await this.#options.gate.pass(failureEvent(error, { server: tool.server }));
      }
      throw error;
    }
  }
}
