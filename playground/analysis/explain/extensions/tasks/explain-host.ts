import type { EventOf, RunEvent } from '../../../../trace/events';
import type { TasksEvent } from '../../../../trace/extensions/tasks';
import type { Trace } from '../../../../trace/trace';
import { agreesToVisit } from '../../explain-host-step';
import type { StepExplanation } from '../../explain-step';
import { duration } from '../../phrasing';
import { POLLING } from './polling';
import { sequelOf } from './sequel';
import { runningAfter, stateBefore, tasksIn } from './tasks-in';

const SPEC = 'extension/tasks';

export function explainOwn(trace: Trace, event: TasksEvent, position: number): StepExplanation {
  switch (event.what) {
    case 'follow':
      return {
        title: 'The host keeps the task’s id',
        text: 'The host needs only the id to find the work again, so it should save the id in storage that survives a restart. This host does not give the id to the model. The caller continues to wait for one result.',
        spec: `${SPEC}#task-polling`,
      };
    case 'wait':
      return explainWait(event, stateBefore(tasksIn(trace).at(event.handle), position));
    case 'cancel':
      return {
        title: 'You cancel the task',
        text: 'The host stops its polling. That alone would leave the server at work, so the client will tell it.',
        spec: `${SPEC}#task-cancellation`,
      };
    case 'give-up':
      return {
        title: 'The host stops polling',
        text: `${event.text.replaceAll('`', "'")} A task need never end, so a host has to decide when to stop asking.`,
        spec: `${SPEC}#task-polling`,
      };
  }
}

function explainWait(
  { ms, failure }: Extract<TasksEvent, { what: 'wait' }>,
  { pollIntervalMs: asked }: { pollIntervalMs?: unknown } = {},
): StepExplanation {
  const spec = `${SPEC}#task-polling`;
  if (failure !== undefined) {
    return {
      title: 'The host will try again',
      text: `The last request failed, but that does not harm the task, and a poll is safe to repeat. The host has waited ${duration(ms)}. It waits longer after each failure, and stops at ${POLLING.failures} in a row.`,
      spec,
    };
  }
  let why = 'That is what `pollIntervalMs` asked for.';
  if (typeof asked !== 'number')
    why = 'The server’s last answer about the task had no `pollIntervalMs`.';
  else if (Math.round(asked) !== ms)
    why = `\`pollIntervalMs\` is ${asked}, which is too ${asked < ms ? 'short' : 'long'} for this host.`;
  return {
    title: `The host has waited ${duration(ms)}`,
    text: `${why} No request is open between two polls, so there is nothing to time out or to break.`,
    spec,
  };
}

/** Words for a step of the core's, where a task makes the usual ones untrue. */
export function explainAroundTask(
  trace: Trace,
  event: RunEvent,
  position: number,
): StepExplanation | undefined {
  if (event.type === 'change') return explainChange(trace, event, position);
  const task = tasksIn(trace).about(event, position);
  if (!task) return undefined;

  if (event.type === 'input') return agreesToVisit(trace, event) ? undefined : explainInput(event);
  if (event.type === 'stream-end' && event.how !== 'closed' && !event.why) {
    return {
      title:
        event.how === 'cut' ? 'The connection is lost, but not the task' : 'The client hangs up',
      text: 'Only this one request is over. In a plain call, the server would have to treat this as a cancellation.',
      spec: `${SPEC}#task-polling`,
    };
  }
  if (event.type !== 'failure' || event.request !== task.call?.position) return undefined;
  return sequelOf(trace, event.request ?? -1)?.isCancelled
    ? {
        title: 'The call is cancelled',
        text: 'You asked for this, so nothing went wrong. Its task gave no result.',
      }
    : {
        title: 'The call gets no result',
        text: 'The host could not get a result from the task, and has stopped polling. A second call would start a new task, from the beginning.',
      };
}

function explainInput({ action, isWithdrawn }: EventOf<'input'>): StepExplanation | undefined {
  if (isWithdrawn) {
    return {
      title: 'The host takes the question away',
      text: 'The task that asked is being cancelled, so no answer is sent.',
    };
  }
  const spec = `${SPEC}#task-update-requests`;
  if (action === 'accept') {
    const text = 'The task has waited for you with no request open. The client will tell it now.';
    return { title: 'You answer', text, spec };
  }
  return {
    title: action === 'decline' ? 'You decline' : 'You dismiss the question',
    text: `The \`action\` is \`${action}\`, and that is an answer too. It does not cancel the task: the server decides how to go on.`,
    spec,
  };
}

function explainChange(
  trace: Trace,
  event: EventOf<'change'>,
  position: number,
): StepExplanation | undefined {
  if (event.what !== 'cancel-prompt' || runningAfter(trace, position).length === 0)
    return undefined;
  return {
    title: 'You cancel the prompt',
    text: 'The model will not be called again. If it was waiting for a task, the host cancels that too.',
    spec: `${SPEC}#task-cancellation`,
  };
}
