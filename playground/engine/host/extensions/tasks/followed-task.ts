import { isSpecType } from '@modelcontextprotocol/client';
import { POLLING, waitFor } from '../../../../analysis/explain/extensions/tasks/polling';
import {
  isOver,
  statusOf,
  type SentTask,
} from '../../../../analysis/explain/extensions/tasks/sent-task';
import { CANCELLED, whyNoResult } from '../../../../analysis/explain/extensions/tasks/sequel';
import { tasksIn, type Task } from '../../../../analysis/explain/extensions/tasks/tasks-in';
import { count } from '../../../../analysis/explain/phrasing';
import { ERROR } from '../../../../protocol/error-codes';
import type { JsonObject } from '../../../../protocol/json';
import type { TasksEvent } from '../../../../trace/extensions/tasks';
import { LIMITS } from '../../../../trace/limits';
import { messageOf } from '../../../../trace/message-of';
import { timeLimit } from '../../create-client';
import { RequestFailure } from '../../request-failure';
import type { ExtensionContext } from '..';
import { askAboutTask, isTransient } from './ask-about-task';
import { TaskQuestions } from './task-questions';

class Cancellation extends Error {}

/** Polls one task on the run's clock, until it ends, is cancelled or meets a limit. */
export class FollowedTask {
  readonly #context: ExtensionContext;
  readonly #own: Omit<Extract<TasksEvent, { what: 'follow' | 'cancel' }>, 'what'>;
  readonly #first: SentTask;
  readonly #questions: TaskQuestions;
  readonly #stopping = new AbortController();

  /** `handle` is the position of the answer that named the task, and `first` is what it said. */
  constructor(context: ExtensionContext, handle: number, first: SentTask) {
    this.#context = context;
    this.#own = { type: 'extension', extension: 'tasks', server: context.server.name, handle };
    this.#first = first;
    this.#questions = new TaskQuestions(context);
  }

  /** Resolves with the tool's result. `signal` is that of the prompt for which the call was made. */
  async result(signal?: AbortSignal): Promise<object> {
    const { gate } = this.#context;
    await gate.pass({ ...this.#own, what: 'follow' });
    const cancel = (): void =>
      gate.hold({ ...this.#own, what: 'cancel' }, () => this.#stopping.abort(new Cancellation()));
    if (signal?.aborted) cancel();
    signal?.addEventListener('abort', cancel);
    const callOffLimit = this.#limitTime();

    const polling = this.#pollToEnd().finally(() => {
      callOffLimit?.();
      signal?.removeEventListener('abort', cancel);
    });
    const last = await polling.catch((error: unknown) =>
      error instanceof Cancellation ? this.#cancelOnServer() : this.#giveUp(error),
    );
    return this.#resultIn(last);
  }

  cancel(): void {
    if (this.#task?.cancelledAt !== undefined) throw new Error('That task is cancelled already.');
    this.#context.gate.record({ ...this.#own, what: 'cancel' });
    this.#stopping.abort(new Cancellation());
  }

  get #task(): Task | undefined {
    return tasksIn(this.#context.gate.trace).at(this.#own.handle);
  }

  /** A real server gets as long as for any call. Simulated time is free, so there polls are counted. */
  #limitTime(): (() => void) | undefined {
    const { server, clock } = this.#context;
    if (!server.setup?.isLive) return undefined;
    const { settings } = server.setup;
    const limit = timeLimit(settings.isUnattended ? 'unattendedCallTime' : 'callTime', settings);
    const why = `The task had not ended at the limit of ${count(limit / 1000, 'second')}.`;
    return clock.after(limit, () => this.#stopping.abort(new Error(why)));
  }

  async #pollToEnd(): Promise<SentTask> {
    const { server, host } = this.#context;
    let task = this.#first;
    let failures: RequestFailure[] = [];

    for (let polls = 0; server.setup?.isLive === true || polls < LIMITS.taskPolls; polls++) {
      // A handle has no room for a result or a question, so one that announces either is polled at once.
      if (polls > 0 || task.status === 'working') await this.#wait(task, failures);
      let isPolled = false;
      try {
        task = await this.#unlessStopped(this.#ask('tasks/get'));
        isPolled = true;
        if (isOver(task)) return task;
        if (!statusOf(task)) throw new Error('The server gave the task no known status.');
        if (task.status === 'input_required') await this.#answer(task);
        failures = [];
      } catch (error) {
        if (!(error instanceof RequestFailure) || !host.serverNames.includes(server.name))
          throw error;
        // An answer may be refused because the task is gone, and only a poll can show that.
        const isWorthRetry = isPolled || isTransient(error, server);
        if (!isWorthRetry || failures.push(error) === POLLING.failures) throw error;
      }
    }
    throw new Error(`The task had not ended at the limit of ${LIMITS.taskPolls} polls.`);
  }

  /** The step is held once the time has passed, which is where a learner stops between two polls. */
  async #wait({ pollIntervalMs }: SentTask, failures: readonly RequestFailure[]): Promise<void> {
    const { clock, gate, server } = this.#context;
    const longest = server.setup ? timeLimit('requestTime', server.setup.settings) : Infinity;
    const ms = Math.min(waitFor(pollIntervalMs, failures.length), longest);
    const failure = failures.at(-1)?.message;
    const event = { ...this.#own, what: 'wait', ms, ...(failure && { failure }) } as const;

    let callOff = (): void => undefined;
    const waiting = new Promise((resolve) => {
      callOff = clock.after(ms, () => gate.hold(event, resolve));
    });
    await this.#unlessStopped(waiting).catch((error: unknown) => {
      callOff();
      gate.takeBack(event);
      throw error;
    });
  }

  async #answer(task: SentTask): Promise<void> {
    const answers = await this.#unlessStopped(this.#questions.answer(task, this.#stopping.signal));
    if (answers.length === 0) return;
    const inputResponses = Object.fromEntries(answers);
    await this.#unlessStopped(this.#ask('tasks/update', { inputResponses }));
    this.#questions.noteDelivered(answers);
  }

  /** Cancelling is cooperative, so one more poll shows whether the work was finished first. */
  async #cancelOnServer(): Promise<SentTask> {
    try {
      await this.#ask('tasks/cancel');
    } catch (error) {
      throw await this.#end(`${CANCELLED} It may still be running. ${messageOf(error)}`);
    }
    const task = await this.#ask('tasks/get').catch(() => undefined);
    if (task && isOver(task)) return task;
    throw await this.#end(`${CANCELLED} The server has not confirmed that the work has stopped.`);
  }

  async #giveUp(error: unknown): Promise<never> {
    if (error instanceof RequestFailure) {
      const isLost = error.code === ERROR.invalidParams && this.#task?.ending !== undefined;
      const remedy = isLost ? 'reissue' : error.remedy === 'restart' ? 'restart' : undefined;
      throw await this.#end(`The task could not be followed. ${error.message}`, remedy);
    }
    const failure = await this.#end(messageOf(error));
    // The server can be reached, and would otherwise go on working for nobody.
    await this.#ask('tasks/cancel').catch(() => undefined);
    throw failure;
  }

  async #resultIn(last: SentTask): Promise<object> {
    const { status, result } = last;
    if (status !== 'completed') throw await this.#end(`The task is ${String(status)}.`);
    if ((result?.resultType ?? 'complete') !== 'complete' || !isSpecType.CallToolResult(result))
      throw await this.#end('The task was completed, but what it holds is not a tool’s result.');

    const toolResult = { content: [], ...(result as object) };
    this.#context.server.current?.noteCarried(toolResult, last);
    return toolResult;
  }

  /** The failure of the call. If the wire does not show that the task has ended, a step says why. */
  async #end(text: string, remedy?: RequestFailure['remedy']): Promise<RequestFailure> {
    const { gate } = this.#context;
    if (this.#task?.ending === undefined) await gate.pass({ ...this.#own, what: 'give-up', text });
    const task = this.#task;
    const why = task && whyNoResult(gate.trace, task);
    return new RequestFailure(why ?? text, { request: task?.call?.position, remedy });
  }

  #ask(method: string, params: JsonObject = {}): Promise<SentTask> {
    return askAboutTask(this.#context.server, method, { taskId: this.#first.taskId, ...params });
  }

  /** A request that is under way is left to finish, since to cancel it would tell the task nothing. */
  #unlessStopped<Result>(work: Promise<Result>): Promise<Result> {
    const { signal } = this.#stopping;
    return new Promise((resolve, reject) => {
      const stop = (): void => reject(signal.reason as Error);
      if (signal.aborted) stop();
      signal.addEventListener('abort', stop);
      work.then(resolve, reject).finally(() => signal.removeEventListener('abort', stop));
    });
  }
}
