import { ERROR, errorCodeOf } from '../../../../protocol/error-codes';
import { isTaskRequest } from '../../../../protocol/extensions/tasks';
import { kindOf, methodOf } from '../../../../protocol/message';
import type { SentMessage } from '../../../../protocol/sent';
import type { WireEvent } from '../../../../trace/events';
import type { Trace } from '../../../../trace/trace';
import { changesBetween } from '../../explain-server-change';
import type { StepExplanation } from '../../explain-step';
import { code, duration } from '../../phrasing';
import {
  declaresTasks,
  isHandle,
  isPoll,
  statusOf,
  taskIn,
  type SentTask,
  type Status,
} from './sent-task';
import { hasExpired } from './sequel';
import { isNews, isUnpolled, stateBefore, tasksIn, type Task } from './tasks-in';

const SPEC = 'extension/tasks';

export function explainMessage(
  trace: Trace,
  event: WireEvent,
  position: number,
): StepExplanation | undefined {
  const { message, gap, peer } = event;
  if (gap ?? peer) return undefined;
  const task = tasksIn(trace).about(event, position);
  if (isTaskRequest(message)) return explainRequest(event, isUnpolled(task, position));

  const request = trace.requestFor(event, position)?.event.message;
  const state = taskIn(message, request);
  if (isHandle(message)) return explainHandle(request);
  if (state && kindOf(message) === 'notification') return NOTIFIED;
  if (state) return explainState(trace, state, task, position);

  if (!isTaskRequest(request)) return undefined;
  if (kindOf(message) === 'result') return ACKNOWLEDGMENTS[methodOf(request) ?? ''];
  const isUnknown = errorCodeOf(message) === ERROR.invalidParams;
  return isUnknown ? explainUnknown(trace, task, position, isPoll(request)) : undefined;
}

function explainRequest({ message, request }: WireEvent, isFirst: boolean): StepExplanation {
  if (methodOf(message) === 'tasks/update') {
    return {
      title: 'The client sends your answer to the task',
      text: 'The call has already been answered, so it is not retried. This request names the task by its `taskId`, and has the answer in `inputResponses`, under the question’s key.',
      spec: `${SPEC}#task-update-requests`,
    };
  }
  if (methodOf(message) === 'tasks/cancel') {
    return {
      title: 'The client asks the server to stop',
      text: 'No request is open, so there is none to cancel, and no stream to close. A task has a `method` of its own for this, which names it by its `taskId`.',
      spec: `${SPEC}#task-cancellation`,
    };
  }
  const routing =
    request && isFirst ? ' `Mcp-Name` repeats it, so that a load balancer can route by it.' : '';
  return {
    title: isFirst ? 'The client polls the task' : 'The client polls again',
    text: `A poll is an ordinary request, whose \`method\` asks for the task’s status. Only the \`taskId\` ties it to the call.${routing}`,
    spec: `${SPEC}#task-polling`,
  };
}

function explainHandle(request: SentMessage): StepExplanation {
  if (request !== undefined && (methodOf(request) !== 'tools/call' || !declaresTasks(request))) {
    return {
      title: 'The server answers with a task, which is not allowed here',
      text: '`resultType` is `task`, which is only for a `tools/call` that declares the extension. This request was not one, so its client cannot use the answer.',
      spec: `${SPEC}#capability-negotiation`,
    };
  }
  return {
    title: 'The server answers with a task',
    text: '`resultType` is `task`, so this is not the tool’s result. The request is over, and the work goes on under this `taskId`. The server chose that: the client had only declared that it can follow a task.',
    spec: `${SPEC}#task-creation`,
  };
}

function explainState(
  trace: Trace,
  state: SentTask,
  task: Task | undefined,
  position: number,
): StepExplanation {
  const status = statusOf(state);
  if (!status) {
    return {
      title: 'The task has no known status',
      text: `Its \`status\` is ${code(state.status)}, so a client cannot tell whether to go on polling.`,
      spec: `${SPEC}#task-status`,
    };
  }
  const isToolError = status === 'completed' && state.result?.isError === true;
  const isRepeat = !isNews(task, state, position);
  const words = isToolError ? TOOL_ERROR : (isRepeat && REPEATS[status]) || STATES[status];

  const isElsewhere =
    task?.handle !== undefined &&
    changesBetween(trace, task.server, task.handle, position).isOtherReplica;
  const elsewhere =
    ' This replica did not start the task. It can answer because the task is in a store that both can reach.';
  return isElsewhere ? { ...words, text: words.text + elsewhere } : words;
}

const STATES: Record<Status, StepExplanation> = {
  working: {
    title: 'The task is still working',
    text: 'The poll is answered, but the `status` is not final, so the client will ask again. A task sends no progress notifications. It says how far it is in `statusMessage`.',
    spec: `${SPEC}#task-status`,
  },
  input_required: {
    title: 'The task needs input',
    text: 'Its `status` says that the work has paused, and `inputRequests` holds the question. Every poll will show it, under the same key, until it is answered.',
    spec: `${SPEC}#task-update-requests`,
  },
  completed: {
    title: 'The task is completed',
    text: 'This `status` is final, so the polling stops. The inner result, with its `content`, is exactly what the call would have returned without a task.',
    spec: `${SPEC}#task-status`,
  },
  failed: {
    title: 'The task has failed',
    text: 'This `status` is final. `error` is the JSON-RPC error that the call would have got without a task. The poll itself worked, so it has a result.',
    spec: `${SPEC}#task-execution-errors`,
  },
  cancelled: {
    title: 'The task is cancelled',
    text: 'This `status` is final, and there is no result. Whatever the server had done by then stays done.',
    spec: `${SPEC}#task-cancellation`,
  },
};

const REPEATS: Partial<Record<Status, StepExplanation>> = {
  working: {
    title: 'Nothing has changed',
    text: 'The `status` is as it was. Most polls tell nothing new, which is the price of keeping no request open.',
    spec: `${SPEC}#task-polling`,
  },
  input_required: {
    title: 'The task still needs input',
    text: '`inputRequests` has the same key as before, so it is the same question. A client asks its user once for each key.',
    spec: `${SPEC}#task-update-requests`,
  },
};

const TOOL_ERROR: StepExplanation = {
  title: 'The task is completed, and the tool reports an error',
  text: 'The protocol worked, so the `status` is not "failed". `isError` in the tool’s result says that the tool failed, and `content` says why, for the model to read.',
  spec: `${SPEC}#task-execution-errors`,
};

const NOTIFIED: StepExplanation = {
  title: 'The server reports on a task',
  text: 'A client that names a task in a subscription may be told its `status` without polling. The notification has all that a poll’s answer would.',
  spec: `${SPEC}#task-status-notifications`,
};

const ACKNOWLEDGMENTS: Partial<Record<string, StepExplanation>> = {
  'tasks/update': {
    title: 'The server has the answer',
    text: 'The result is empty, and says only that the answer arrived. The next poll will show what the task did with it.',
    spec: `${SPEC}#task-update-requests`,
  },
  'tasks/cancel': {
    title: 'The server has the request to stop',
    text: 'The result is empty, and promises nothing. The server may stop later, or finish the work first. A client need not poll to find out, though this host asks once more.',
    spec: `${SPEC}#task-cancellation`,
  },
};

function explainUnknown(
  trace: Trace,
  task: Task | undefined,
  position: number,
  isOfPoll: boolean,
): StepExplanation {
  const spec = `${SPEC}#protocol-errors`;
  const since =
    task?.handle === undefined
      ? undefined
      : changesBetween(trace, task.server, task.handle, position);
  if (since?.isRestarted) {
    return {
      title: 'The task died with its process',
      text: 'The process that had the task in memory has ended, and this one does not know the id. The work is lost, and the call has to be made again. A task outlives a process only if its state and its work are both elsewhere.',
      spec,
    };
  }
  if (task && hasExpired(trace, task, position)) {
    return {
      title: 'The task has expired',
      text: `Its \`ttlMs\` was ${duration(Number(stateBefore(task, position)?.ttlMs))} from its creation, and that has passed. A server may then forget a task, even a finished one, and its id is as unknown as any other.`,
      spec,
    };
  }
  if (since?.isOtherReplica) {
    return {
      title: 'The other replica does not know the task',
      text: 'The task is in the first replica’s memory, where its work goes on, but no poll reaches it. Either the load balancer must route by `Mcp-Name`, or tasks belong in a store that every replica can reach.',
      spec: `${SPEC}#streamable-http-routing-headers`,
    };
  }
  return {
    title: isOfPoll ? 'The server does not know the task' : 'The server rejects the request',
    text: isOfPoll
      ? 'This error is for an id that never existed, has expired, or belongs to somebody else. If the server has only just given out the id, it has lost the task: perhaps it makes a new store for each request.'
      : 'Either it does not know the task, or what was sent does not fit. A poll will show which.',
    spec,
  };
}
