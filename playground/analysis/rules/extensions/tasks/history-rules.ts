// The rules that need a memory of each task, which `TaskWatcher` keeps.
import { ERROR } from '../../../../protocol/error-codes';
import { isTaskRequest } from '../../../../protocol/extensions/tasks';
import { pickList } from '../../../../protocol/json';
import { since } from '../../../../protocol/revisions';
import { declaresTasks, isPoll, taskIdIn } from '../../../explain/extensions/tasks/sent-task';
import { code } from '../../../explain/phrasing';
import { isRefusedWithReason, outcomeOf } from '../../reading/refusal-reasons';
import type { Judgement, Rule } from '../../rule';
import { isListen } from '../../watch/calls';
import type { Observation } from '../../watch/observation';
import { firstOf, json } from '../../wording';
import { detailedTaskIn } from './message-rules';
import type { TaskMemory } from './task-memory';

const SPEC = 'extension/tasks';
const MUST = { level: 'MUST', revisions: since('2026-07-28') } as const;

interface HistoryRule extends Rule {
  judge(seen: Observation, memory: TaskMemory, time: number): Judgement;
}

export const HISTORY_RULES: HistoryRule[] = [
  {
    ...MUST,
    id: 'task-undeclared-refused',
    demand: 'If a request about a task does not declare the extension, it gets the error -32021.',
    mend: 'Check `clientCapabilities` on each such request, before you look the task up.',
    spec: `${SPEC}#protocol-errors`,
    judge({ outcome, view }, memory, time) {
      if (!outcome || declaresTasks(outcome.call.message)) return undefined;
      const { call } = outcome;
      const isSubscribing = isListen(call) && pickList(call.params, 'notifications', 'taskIds')[0];
      if (!isTaskRequest(call.message) && !isSubscribing) return undefined;
      if (!memory.isOffered(view) || outcome.code === ERROR.missingCapability) return undefined;
      // A request that is wrong in two ways may be refused for either.
      const mayBeUnknown =
        call.method !== 'tasks/get' || !memory.surelyHas(taskIdIn(call.message), call, time);
      if (outcome.code === ERROR.invalidParams && mayBeUnknown) return undefined;
      if (outcome.code !== ERROR.methodNotFound && isRefusedWithReason(outcome)) return undefined;
      return `${code(call.method)} did not declare the extension, and got ${outcomeOf(outcome)}.`;
    },
  },
  {
    ...MUST,
    id: 'task-found-at-once',
    demand: 'A task can be polled as soon as its id is returned.',
    mend: 'Save the task before you answer, in a store that outlives the request. With the SDK, make the store outside the function that makes the server.',
    spec: `${SPEC}#task-creation`,
    judge({ answer }, memory, time) {
      if (!answer || !isPoll(answer.call.message) || !declaresTasks(answer.call.message))
        return undefined;
      const id = taskIdIn(answer.call.message);
      const isUnknown =
        answer.code === ERROR.methodNotFound ||
        (answer.code === ERROR.invalidParams && !isRefusedWithReason(answer));
      if (!isUnknown || memory.of(id)?.lastPoll !== undefined) return undefined;
      if (!memory.surelyHas(id, answer.call, time)) return undefined;
      return `The first poll for the new task ${code(id)} got ${outcomeOf(answer)}.`;
    },
  },
  {
    ...MUST,
    id: 'task-input-key-unique',
    demand: 'A task never uses the key of one question for another.',
    mend: 'Give each question a key of its own, such as `confirm-2`. A client answers a key only once.',
    spec: `${SPEC}#task-update-requests`,
    judge: (seen, memory) =>
      firstOf(
        memory
          .reusedKeys(detailedTaskIn(seen), seen.answer?.call)
          .map((key) => `The task asks under the key ${code(key)} a second time.`),
      ),
  },
  {
    ...MUST,
    id: 'task-cancelled-by-request',
    demand:
      'A client cancels a task with `tasks/cancel`, and never with `notifications/cancelled`.',
    mend: 'Send `tasks/cancel` with the `taskId`. The call that started the task is over already.',
    spec: `${SPEC}#task-cancellation`,
    judge({ event, message, notification, view }, memory) {
      if (event.from !== 'client' || notification !== 'notifications/cancelled') return undefined;
      const id = message?.params?.requestId;
      const call = view.calls.latest(id);
      const task = call ? memory.startedBy(call) : memory.of(taskIdIn(message) ?? id);
      // Until the client has asked about the task, this may have crossed the answer that named it.
      if (!task || (call && !task.isKnownToClient)) return undefined;
      return `\`notifications/cancelled\` names ${json(id ?? task.id)}, which is ${call ? 'the call that became a task' : 'a task'}.`;
    },
  },
];
