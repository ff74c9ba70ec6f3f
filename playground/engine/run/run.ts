import { stepOf } from '../../analysis/explain/step-of';
import { loadAnalysis } from '../../analysis/rules/extensions/load';
import { TraceMasker } from '../../secrets/masked-trace';
import type { Decision, ForeseenDecision, PlacedDecision } from '../../trace/decision';
import type { RunEvent } from '../../trace/events';
import { extensionsOf } from '../../trace/extensions/in-use';
import { LIMITS } from '../../trace/limits';
import type { Scenario } from '../../trace/scenario';
import type { ServerSpec } from '../../trace/server-spec';
import { Trace } from '../../trace/trace';
import { HOST_EXTENSIONS, type Outside } from '../host/extensions';
import { Host } from '../host/host';
import { failureEvent } from '../host/request-failure';
import type { LiveServer, Reach } from '../live/live-server';
import { RealTime } from '../live/real-time';
import type { Model } from '../model/model';
import type { ModelSettings, RealModel } from '../model/real/real-model';
import type { Script } from '../model/script';
import { scriptedModel } from '../model/scripted-model';
import type { LoadRuntime } from '../sandbox/isolate';
import { Network } from '../sandbox/network';
import type { World } from '../sandbox/world';
import { Activity } from '../time/activity';
import { Clock } from '../time/clock';
import { asFormEdit } from '../wire/edit';
import { Gate } from '../wire/gate';
import { act, giveAnswer, moveClock } from './act';
import { announce, decisionFor } from './moves';
import { isAnswer } from './reply-to';
import type { MadeDecision, Playable, RunKind } from './playable';
import { Servers } from './servers';
import type { Samples } from './simulated-server';
import { tamper } from './tamper';
import { modelMask, unmaskDecision } from './unmask';

export interface Content {
  samples: Samples;
  scripts: readonly Script[];
}

export interface RunOptions extends Pick<Outside, 'loadScreen'> {
  loadRuntime: LoadRuntime;
  /** Without it, a run's servers need their `source`, and the model has no script. */
  content?: Content;
  model?: Model;
  /** Without it, a run can have no real server. */
  reach?: Reach;
  /** The settings for a prompt that asks for a real model. */
  modelSettings?: () => ModelSettings | undefined;
}

/**
 * A scenario really happening. Between two calls of `step` or `decide`, nothing is delivered.
 * With a real server the run is live: things then arrive at the gate by themselves.
 */
export class Run implements Playable {
  readonly scenario: Scenario;
  /** The true bytes. Whatever is shown or written comes from `masked`. */
  readonly trace = new Trace();
  readonly masked = new TraceMasker(this.trace, { isSimulated: true });
  readonly decisions: PlacedDecision[] = [];
  readonly made: MadeDecision[] = [];
  onChange?: () => void;

  readonly #options: RunOptions;
  readonly #outside: Outside;
  #world: World;
  #host: Host;
  #servers: Servers;
  #realTime: RealTime | undefined;
  #lastRealModel: RealModel | undefined;
  #movesMade = 0;

  /** Resolves once the first event is held. */
  static async start(scenario: Scenario, options: RunOptions): Promise<Run> {
    const run = new Run(scenario, options);
    await (scenario.program ? run.#servers.startProgram(scenario.program) : run.#startHost());
    await run.#settle();
    return run;
  }

  private constructor(scenario: Scenario, options: RunOptions) {
    this.scenario = scenario;
    this.#options = options;
    const onArrival = (): void => this.onChange?.();
    this.#outside = { scenario, loadScreen: options.loadScreen, isReplaying: false, onArrival };
    this.masked.masker.learn([scenario.servers, scenario.program], 'code');
    [this.#world, this.#host, this.#servers] = this.#setUp();
  }

  /** The oldest held event. There is none when the run is over, or waits for a decision. */
  get next(): RunEvent | undefined {
    return this.arrival ?? this.#nextOwn;
  }

  /** What has come from outside waits here. Letting it in is a decision, which a replay repeats. */
  get arrival(): ForeseenDecision | undefined {
    if (this.#outside.isReplaying || this.isStopped) return undefined;
    return this.#host.extensions.find(({ arrival }) => arrival)?.arrival;
  }

  get waitsFor(): string | undefined {
    if (this.isStopped) return undefined;
    const hasMoves = this.scenario.moves?.[this.#movesMade] !== undefined;
    return this.#host.extensions.map((each) => each.waitsFor?.(hasMoves)).find(Boolean);
  }

  get kind(): RunKind {
    return this.#realTime ? 'live' : 'simulated';
  }

  /** Whether the host is waiting for an answer. */
  get isWaiting(): boolean {
    const { clock, gate } = this.#world;
    return clock.hasDeadline && !gate.isShut;
  }

  /** Whether it has met a limit, and takes no decision but a restart. */
  get isStopped(): boolean {
    return this.#world.gate.isShut;
  }

  get now(): number {
    return this.#world.clock.now;
  }

  get servers(): readonly ServerSpec[] {
    return this.#servers.specs;
  }

  /** Releases the oldest held event, or makes the scenario's move, and waits for all that follows. */
  async step(): Promise<void> {
    const { gate } = this.#world;
    await this.keepTime();
    await this.#hearExtensions();
    if (this.arrival) return this.decide(this.arrival);
    const move = this.#dueMove;
    if (move) {
      this.#movesMade++;
      this.made.push({ ...this.#place(move, gate.next), isMove: true });
      await this.#apply(move).catch((error: unknown) => gate.record(failureEvent(error)));
    } else {
      gate.release();
    }
    // A live run need not repeat itself, so a flood is not slowed by waiting after each message.
    await (this.#realTime && gate.next ? this.#hearExtensions() : this.#settle());
  }

  /** Throws, and changes nothing, if the decision cannot be made at this point. */
  async decide(given: Decision): Promise<void> {
    const meant = unmaskDecision(given, this.masked, this.#nextOwn);
    const decision = meant.type === 'edit' ? asFormEdit(meant, this.#nextOwn) : meant;
    await this.keepTime();
    const made = this.#place(decision, this.#nextOwn);
    await (this.isStopped ? this.#startAgain(decision) : this.#apply(decision));
    this.made.push(made);
    this.decisions.push({ position: made.position, decision });
    await this.#settle();
  }

  async replay(move: () => Promise<boolean>): Promise<boolean> {
    this.#outside.isReplaying = true;
    const isThere = await move().finally(() => (this.#outside.isReplaying = false));
    await this.#hearExtensions();
    return isThere;
  }

  /** Brings a live run's clock up to the present, which may time a request out. */
  async keepTime(): Promise<void> {
    const wasPaused = this.#world.gate.next !== undefined || this.#isAsking;
    await this.#realTime?.catchUp({ wasPaused });
  }

  async wait(): Promise<boolean> {
    if (!this.#realTime) return false;
    await this.keepTime();
    if (this.next) return true;
    if (!(this.isWaiting || this.#host.isAnswering) || this.#isAsking) return false;
    await new Promise<void>((resolve) => (this.onChange = resolve));
    return true;
  }

  dispose(): void {
    this.onChange = undefined;
    this.#world.gate.shut('it was closed');
    this.#host.dispose();
  }

  #place(decision: Decision, event: RunEvent | undefined): MadeDecision {
    const position = this.trace.length;
    const held = event && { event, step: stepOf(this.trace, event, position) };
    return { position, decision, held };
  }

  #setUp(stopped?: Gate): [World, Host, Servers] {
    const { loadRuntime, content, model } = this.#options;
    const [activity, clock] = [new Activity(), new Clock()];
    const gate = new Gate(this.trace, clock, stopped);
    const world = { activity, clock, gate, network: new Network(activity) };
    const host = new Host({
      gate,
      clock,
      model: model ?? scriptedModel(content?.scripts ?? []),
      outside: this.#outside,
      visit: (server, url) => servers.web.visit(server, url),
    });
    const servers: Servers = new Servers(this.scenario, world, host, {
      samples: content?.samples,
      loadRuntime,
      reach: (name) => this.#reach(name),
    });
    // A server that floods the run is not left to finish its turn.
    gate.onShut(() => {
      this.#realTime?.stop();
      servers.dispose();
    });
    return [world, host, servers];
  }

  /** A limit stops every server. The trace goes on, with a new host and with the limits afresh. */
  async #startAgain(decision: Decision): Promise<void> {
    const isFull = this.trace.length + 2 * LIMITS.runEvents > LIMITS.importEvents;
    if (isFull || this.scenario.program)
      throw new Error('This run was stopped. Reset starts another.');
    if (decision.type !== 'restart' || !this.#host.serverNames.includes(decision.server))
      throw new Error('This run was stopped at a limit. Restart the server to go on.');

    const [{ gate, clock }, stopped] = [this.#world, this.#servers];
    while (gate.next) gate.release();
    this.#host.dispose();
    [this.#world, this.#host, this.#servers] = this.#setUp(gate);
    await this.#world.clock.pass(clock.now, () => Promise.resolve());
    if (this.#realTime) {
      this.#realTime = undefined;
      this.#goLive();
    }
    this.masked.masker.learn(decision, 'code');
    await this.#servers.takeOver(stopped, decision);
  }

  #reach(name: string): LiveServer {
    const server = this.#options.reach?.(name);
    if (!server) throw new Error('This run cannot reach a real server.');
    for (const secret of server.secrets) this.masked.masker.add(secret);
    this.#goLive();
    return server;
  }

  #goLive(): void {
    const notify = (): void => this.onChange?.();
    this.#realTime ??= new RealTime(this.#world, notify);
    this.masked.isSimulated = false;
    this.#world.gate.onArrival = notify;
  }

  async #realModel(): Promise<RealModel> {
    const { RealModel } = await import('../model/real/real-model');
    const settings = this.#options.modelSettings?.();
    if (!settings) throw new Error('No real model has been set up.');
    this.masked.masker.add(settings.key);
    this.#goLive();
    if (this.#lastRealModel?.settings !== settings)
      this.#lastRealModel = new RealModel(settings, modelMask(this.masked));
    return this.#lastRealModel;
  }

  async #startHost(): Promise<void> {
    const { connected } = await this.#servers.startAll();
    const { prompt: text } = this.scenario;
    if (text === undefined) return;
    const prompt = { type: 'prompt', text } as const;
    void connected.then(() => this.#world.gate.hold(prompt, () => this.#host.answer(prompt)));
  }

  async #apply(decision: Decision): Promise<void> {
    const { gate } = this.#world;
    if (isAnswer(decision)) {
      giveAnswer(gate, this.#host, decision);
      return;
    }
    switch (decision.type) {
      case 'prompt': {
        const model = decision.model === 'real' ? await this.#realModel() : undefined;
        act(gate, this.#host, decision, model);
        break;
      }
      case 'cancel-prompt':
      case 'request':
      case 'send-raw':
      case 'cancel-request':
        act(gate, this.#host, decision);
        break;
      case 'edit':
      case 'drop':
      case 'duplicate':
      case 'cut':
        tamper(gate, this.#host, decision);
        break;
      case 'move-clock':
        if (this.#realTime) throw new Error('A real server keeps its own time.');
        await moveClock(this.#world, decision.by);
        break;
      case 'add-server':
      case 'remove-server':
      case 'restart':
      case 'restart-client':
      case 'kill':
      case 'reroute':
        this.masked.masker.learn(decision, 'code');
        await this.#servers.change(decision);
        break;
      case 'extension':
        this.#host.server(decision.server).extensions.decide(decision);
        break;
    }
  }

  /** Time passes only while the host waits for a server, with nothing held and nothing asked. */
  async #settle(): Promise<void> {
    const { activity, clock, gate } = this.#world;
    await activity.rest();
    while (!this.#realTime && !gate.next && this.isWaiting && !this.#isAsking) {
      await clock.advance();
      await activity.rest();
    }
    await this.#hearExtensions();
  }

  /** Waits for what runs in real time to react, so that no speed of stepping can outrun it. */
  async #hearExtensions(): Promise<void> {
    if (!this.#outside.isReplaying)
      for (const extension of this.#host.extensions) await extension.hear?.();
    await this.#loadExtensions();
  }

  /** An extension's code is fetched while the first event that needs it is still held. */
  async #loadExtensions(): Promise<void> {
    const names = extensionsOf(this.#world.gate.next);
    if (names.length > 0) await Promise.all([loadAnalysis(names), HOST_EXTENSIONS.load(names)]);
  }

  get #dueMove(): Decision | undefined {
    const { gate } = this.#world;
    const move = this.scenario.moves?.[this.#movesMade];
    if (!move || gate.isShut) return undefined;
    const decision = decisionFor(move, this.trace, gate.next);
    if (!decision || 'before' in move) return decision;
    if (this.waitsFor) return undefined;
    if (decision.type !== 'extension') return decision;
    return this.#host.extensions.some((each) => each.isReadyFor?.(decision)) ? decision : undefined;
  }

  get #nextOwn(): RunEvent | undefined {
    const move = this.scenario.moves?.[this.#movesMade];
    if (move && !('before' in move) && this.#dueMove) return announce(move.make);
    return this.#world.gate.next;
  }

  get #isAsking(): boolean {
    return this.trace.openQuestions().length > 0;
  }
}
