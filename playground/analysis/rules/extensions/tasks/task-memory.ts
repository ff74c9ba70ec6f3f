import { canonicalJson } from '../../../../protocol/canonical-json';
import { declaredExtensions } from '../../../../protocol/extensions';
import { isTaskRequest } from '../../../../protocol/extensions/tasks';
import { pick } from '../../../../protocol/json';
import { asEntries, asString, type SentMessage } from '../../../../protocol/sent';
import type { TraceEvent } from '../../../../trace/events';
import {
  isHandle,
  isOver,
  taskIdIn,
  taskIn,
  type SentTask,
} from '../../../explain/extensions/tasks/sent-task';
import type { Call } from '../../watch/calls';
import type { Observation } from '../../watch/observation';
import type { Viewpoint } from '../../watch/viewpoint';

interface Question {
  request: SentMessage;
  /** A poll has been answered without it. */
  isGone?: true;
}

interface KnownTask {
  id: string;
  /** The call that started it, and when that was answered. A log may begin later. */
  call?: Call;
  createdAt?: number;
  ttlMs?: unknown;
  /** The `order` of the latest poll that found it. */
  lastPoll?: number;
  isKnownToClient?: true;
  isOver?: true;
  /** Something has happened after which the server need not have it. */
  mayBeGone?: true;
  questions: Map<string, Question>;
}

/** What one server has said of its tasks. It outlives a connection, as they do. */
export class TaskMemory {
  readonly #tasks = new Map<unknown, KnownTask>();

  of(id: unknown): KnownTask | undefined {
    return this.#tasks.get(id);
  }

  /** Each side has its own `Call` for a request, and they share its event. */
  startedBy({ event }: Call): KnownTask | undefined {
    return [...this.#tasks.values()].find(({ call }) => call?.event === event);
  }

  /** Whether the server has the extension, by its own word or by having started a task. */
  isOffered({ offer }: Viewpoint): boolean {
    return declaredExtensions(offer.capabilities).includes('tasks') || this.#tasks.size > 0;
  }

  /** Whether the trace leaves the server no reason not to know a task, when this call asks for it. */
  surelyHas(id: unknown, { head }: Call, time: number): boolean {
    const { call, createdAt, ttlMs, mayBeGone } = this.of(id) ?? {};
    if (!call || createdAt === undefined || mayBeGone) return false;
    // A task is bound to its caller, and another token may be another's.
    if (call.head?.headers.authorization !== head?.headers.authorization) return false;
    return ttlMs === null || (typeof ttlMs === 'number' && time - createdAt < ttlMs);
  }

  /** The questions in what the server says of a task that it has not shown before. */
  newQuestions(task: SentTask | undefined): [string, SentMessage][] {
    const known = this.of(task?.taskId)?.questions;
    return questionsIn(task).filter(([key]) => !known?.has(key));
  }

  reusedKeys(task: SentTask | undefined, poll: Call | undefined): string[] {
    const known = this.of(task?.taskId);
    if (!known || isStale(known, poll)) return [];
    return questionsIn(task).flatMap(([key, request]) => {
      const earlier = known.questions.get(key);
      const isOther = earlier && canonicalJson(earlier.request) !== canonicalJson(request);
      return (earlier?.isGone ?? isOther) ? key : [];
    });
  }

  note(event: TraceEvent, seen: Observation | undefined): void {
    const isElsewhere = event.type === 'change' && /^(restart|kill|reroute)$/.test(event.what);
    const isNewProcess = event.type === 'connect' && event.transport === 'stdio';
    if (isElsewhere || isNewProcess || event.type === 'exit')
      for (const task of this.#tasks.values()) task.mayBeGone = true;
    // The two sides no longer agree on what was said, and neither is to blame for that.
    if (event.type === 'tamper' && event.how === 'edit')
      this.#tasks.delete(pick(event.original.message, 'result', 'taskId'));
    if (!seen) return;

    const { message, answer } = seen;
    if (seen.event.from === 'client') this.#noteRequest(message);
    else if (!seen.event.forged)
      this.#noteState(taskIn(message, answer?.call.message), seen, event.time);
  }

  #noteRequest(message: SentMessage): void {
    const task = isTaskRequest(message) ? this.of(taskIdIn(message)) : undefined;
    if (!task) return;
    task.isKnownToClient = true;
    if (message?.method === 'tasks/cancel') task.mayBeGone = true;
  }

  #noteState(state: SentTask | undefined, { message, answer }: Observation, time: number): void {
    const id = asString(state?.taskId);
    if (!state || id === undefined) return;
    const call = answer?.call;
    const isNew = isHandle(message) && !isTaskRequest(call?.message);
    const task: KnownTask = (isNew ? undefined : this.of(id)) ?? { id, questions: new Map() };
    this.#tasks.set(id, task);
    if (isStale(task, call)) return;

    task.ttlMs = state.ttlMs;
    if (isNew) {
      Object.assign(task, { call, createdAt: time });
      return;
    }
    task.lastPoll = call?.order ?? task.lastPoll;
    if (isOver(state)) task.isOver = true;
    for (const question of task.questions.values()) question.isGone = true;
    for (const [key, request] of questionsIn(state)) task.questions.set(key, { request });
  }
}

function questionsIn(task: SentTask | undefined): [string, SentMessage][] {
  return task?.status === 'input_required' ? asEntries(task.inputRequests) : [];
}

/** Two polls may overlap, and be answered out of their order. */
function isStale({ lastPoll = -1 }: KnownTask, poll: Call | undefined): boolean {
  return poll !== undefined && poll.order < lastPoll;
}
