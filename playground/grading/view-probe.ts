import { requestFor, viewsIn } from '../analysis/explain/extensions/apps/view-records';
import { drawnViewOf, type Shown } from '../engine/host/extensions/apps/drawn-view';
import type { JsonObject } from '../protocol/json';
import { methodOf } from '../protocol/message';
import type { SentMessage } from '../protocol/sent';
import type { AppsDecision, ViewMessage } from '../trace/extensions/apps';
import type { Trial } from './check';
import { SERVER, type ServerProbe } from './server-probe';

/** A message between a view and its host. */
interface Posted {
  message: SentMessage;
  position: number;
  /** The host's or the view's response, if this is a request that has had one. */
  response?: Posted;
}

const VIEW = { type: 'extension', extension: 'apps', server: SERVER, view: 1 } as const;

/** The learner's view, really drawn by the host. A check presses its controls, as a user would. */
export class ViewProbe {
  /** Starts the learner's server, and calls a tool that has a view. */
  static async open(
    startServer: Trial['startServer'],
    tool: string,
    input: JsonObject,
  ): Promise<ViewProbe> {
    const server = await startServer({ extensions: ['apps'] });
    await server.call(tool, input);
    const { opened, missing } = viewsIn(server.run.trace);
    const [failure] = missing;
    if (failure) server.fail(`The view cannot be drawn. ${failure.event.text}`, failure.position);
    if (opened.length === 0) server.fail(`The host opened no view for \`${tool}\`.`);
    return new ViewProbe(server);
  }

  private constructor(readonly server: ServerProbe) {}

  /** What one side has sent the other with this method. With no method, its responses. */
  messages(from: ViewMessage['from'], method?: string): Posted[] {
    const { trace } = this.server.run;
    const all = (viewsIn(trace).find(VIEW)?.later ?? []).flatMap(({ event, position }) =>
      event.what === 'message' ? { event, message: event.message, position } : [],
    );
    return all
      .filter(({ event, message }) => event.from === from && methodOf(message) === method)
      .map(({ message, position }) => ({
        message,
        position,
        response: all.find((each) => requestFor(trace, each.event, each.position) === message),
      }));
  }

  async read(): Promise<Shown> {
    const shown = await drawnViewOf(viewsIn(this.server.run.trace).find(VIEW))?.read();
    return shown ?? this.fail('The view has closed, or does not respond.');
  }

  /** Presses the control whose label has these words, and lets the run go on until it rests. */
  async press(words: string): Promise<void> {
    const label = (await this.read()).controls.find((each) => each.includes(words));
    if (label === undefined) this.fail(`The view has no button for “${words}”.`);
    await this.#decide({ ...VIEW, what: 'press', label });
  }

  /** Answers the host's question about what the view has asked for. */
  async answer(type: 'allow' | 'deny'): Promise<void> {
    const isAsked = this.server.run.trace.openQuestions().length > 0;
    this.expect(isAsked, 'The view should have made a request that needs the user’s consent.');
    await this.server.decide({ type });
  }

  close(): Promise<void> {
    return this.#decide({ ...VIEW, what: 'close' });
  }

  expect(holds: boolean, reason: string, at?: { position: number }): void {
    if (!holds) this.fail(reason, at);
  }

  /** Left to itself, it points at the run's end, where the view shows what was judged. */
  fail(reason: string, at?: { position: number }): never {
    const { trace } = this.server.run;
    const notes = drawnViewOf(viewsIn(trace).find(VIEW))?.look().notes ?? [];
    return this.server.fail([reason, ...notes].join(' '), at?.position ?? trace.length - 1);
  }

  async #decide(decision: AppsDecision): Promise<void> {
    const last = viewsIn(this.server.run.trace).find(VIEW)?.later.at(-1);
    this.expect(last?.event.what !== 'closed', 'The view has closed too early.', last);
    await this.server.decide(decision);
  }
}
