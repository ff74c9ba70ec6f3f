import { canonicalJson } from '../../../../protocol/canonical-json';
import { ERROR, errorCodeOf } from '../../../../protocol/error-codes';
import { isTaskRequest } from '../../../../protocol/extensions/tasks';
import { methodOf } from '../../../../protocol/message';
import { asEntries, asString } from '../../../../protocol/sent';
import type { EventOf, RunEvent, WireEvent } from '../../../../trace/events';
import type { Located, Trace } from '../../../../trace/trace';
import { readOnce, type TraceReader } from '../../../../trace/trace-reader';
import {
  isHandle,
  isOver,
  isPoll,
  NOTIFICATION,
  taskIdIn,
  taskIn,
  type SentTask,
} from './sent-task';

/** One task, as far as a trace shows it. Each number but `polls` is a position in that trace. */
export interface Task {
  server: string;
  /** The request that started it, and the answer that named it. A log may begin after them. */
  call?: Located<WireEvent>;
  handle?: number;
  /** Where this host began to poll it. Another host's log has no such event. */
  followedAt?: number;
  /** What the server has said of it, without the polls that told nothing new. */
  states: { position: number; state: SentTask }[];
  polls: number;
  /** Its questions, as they were put to the user. */
  questions: number[];
  cancelledAt?: number;
  /** Its last status, the error that said it was unknown, or the host's giving up. */
  ending?: number;
}

class Tasks implements TraceReader {
  readonly all: Task[] = [];
  readonly #trace: Trace;
  /** A new process may use an id again, and it then names the later task. */
  readonly #byId = new Map<string, Task>();
  readonly #byPosition = new Map<number, Task>();
  readonly #byExchange = new Map<number, Task>();

  constructor(trace: Trace) {
    this.#trace = trace;
  }

  /** Those that this host has polled on a server, oldest first. */
  followedOn(server: string): Task[] {
    return this.all.filter((task) => task.server === server && task.followedAt !== undefined);
  }

  at(position: number | undefined): Task | undefined {
    return this.#byPosition.get(position ?? -1);
  }

  /** The task that an event is about. The event may still be held. */
  about(event: RunEvent, position: number): Task | undefined {
    return position < this.#trace.length ? this.at(position) : this.#find(event, position);
  }

  note(event: RunEvent, position: number): void {
    const task = this.#find(event, position) ?? this.#begin(event, position);
    if (!task) return;
    this.#byPosition.set(position, task);

    if (event.type === 'wire') this.#noteMessage(task, event, position);
    if (event.type === 'input-request') task.questions.push(position);
    if (event.type !== 'extension') return;
    if (event.what === 'follow') task.followedAt = position;
    if (event.what === 'cancel') task.cancelledAt ??= position;
    if (event.what === 'give-up') task.ending ??= position;
  }

  #find(event: RunEvent, position: number): Task | undefined {
    if (event.type === 'extension')
      return event.extension === 'tasks' ? this.at(event.handle) : undefined;
    if (event.type === 'stream-end') return this.#byExchange.get(event.exchange);
    if (event.type === 'input-request') return this.all.findLast((task) => asks(task, event));
    if (event.type === 'input') return this.at(event.question);
    if (event.type === 'failure') return this.at(event.request);
    if (event.type !== 'wire' || event.peer) return undefined;

    const { server, message } = event;
    if (isTaskRequest(message) || methodOf(message) === NOTIFICATION)
      return this.#byId.get(keyOf(server, taskIdIn(message)));
    const request = this.#trace.requestFor(event, position);
    return isTaskRequest(request?.event.message) ? this.at(request?.position) : undefined;
  }

  #begin(event: RunEvent, position: number): Task | undefined {
    if (event.type !== 'wire' || event.peer) return undefined;
    const { server, message } = event;
    const call = isHandle(message) ? this.#trace.requestFor(event, position) : undefined;
    const id = call ? asString(taskIn(message, undefined)?.taskId) : taskIdIn(message);
    const isNamed = isTaskRequest(message) || methodOf(message) === NOTIFICATION;
    // A copy of the handle starts no second task.
    const isFirstAnswer = call && this.#trace.answerTo(call.position) === position;
    if (id === undefined || !(isFirstAnswer ?? isNamed)) return undefined;

    const task: Task = { server, states: [], polls: 0, questions: [] };
    if (call) this.#byPosition.set(call.position, Object.assign(task, { call, handle: position }));
    this.#byId.set(keyOf(server, id), task);
    this.all.push(task);
    return task;
  }

  #noteMessage(task: Task, event: WireEvent, position: number): void {
    const { message, exchange } = event;
    if (event.from === 'client') {
      if (exchange !== undefined) this.#byExchange.set(exchange, task);
      if (isPoll(message) && task.ending === undefined) task.polls++;
      if (methodOf(message) === 'tasks/cancel') task.cancelledAt ??= position;
      return;
    }

    const request = this.#trace.requestFor(event, position)?.event.message;
    const state = taskIn(message, request);
    if (state && isNews(task, state, position)) task.states.push({ position, state });
    if (isPoll(request) && errorCodeOf(message) === ERROR.invalidParams) task.ending ??= position;
    if (!state || position === task.handle) return;
    // Another replica may have been the one that did not know it.
    if (this.#trace.messageAt(task.ending)?.error !== undefined) delete task.ending;
    if (isOver(state)) task.ending ??= position;
  }
}

function keyOf(server: string, id: string | undefined): string {
  return JSON.stringify([server, id]);
}

function asks(task: Task, { server, request }: EventOf<'input-request'>): boolean {
  if (task.server !== server || task.followedAt === undefined) return false;
  if (task.ending !== undefined) return false;
  return asEntries(task.states.at(-1)?.state.inputRequests).some(
    ([, asked]) => canonicalJson(asked?.params) === canonicalJson(request.params),
  );
}

export const tasksIn = readOnce((trace) => new Tasks(trace));

/** What the server had last said of a task before this position. */
export function stateBefore(task: Task | undefined, position: number): SentTask | undefined {
  return task?.states.findLast((each) => each.position < position)?.state;
}

/** Whether the server had answered no poll for this task before this position. */
export function isUnpolled(task: Task | undefined, position: number): boolean {
  const first = task?.states.find((each) => each.position !== task.handle);
  return !first || first.position >= position;
}

/** The first answer to a poll always counts as news. */
export function isNews(task: Task | undefined, state: SentTask, position: number): boolean {
  const gist = (each?: SentTask): string =>
    JSON.stringify([each?.status, each?.statusMessage, each?.pollIntervalMs, each?.inputRequests]);
  return isUnpolled(task, position) || gist(stateBefore(task, position)) !== gist(state);
}

/** The tasks that this host is polling once `count` events have happened. */
export function runningAfter(trace: Trace, count: number, server?: string): Task[] {
  return tasksIn(trace).all.filter(
    (task) =>
      task.server === (server ?? task.server) &&
      (task.followedAt ?? Infinity) < count &&
      (task.ending ?? Infinity) >= count,
  );
}
