import * as z from 'zod';
import { childPointer } from '../../../../form/pointer';
import { isTaskRequest } from '../../../../protocol/extensions/tasks';
import { kindOf, methodOf } from '../../../../protocol/message';
import { PROTOCOL_VERSION, since } from '../../../../protocol/revisions';
import { isHandle, STATUSES, type SentTask } from '../../../explain/extensions/tasks/sent-task';
import type { Judgement, Rule } from '../../rule';
import { chosenBy, issuesOf, listOf } from '../../shape/combinators';
import { contentBlock } from '../../shape/declarations';
import { inputRequests, inputResponses } from '../../shape/input';
import { flag, integer, text } from '../../shape/values';
import { wordIssue } from '../../shape/word-issue';
import type { Observation } from '../../watch/observation';
import { firstOf } from '../../wording';
import { detailedTaskIn, reportsToolError } from './message-rules';

export const taskShape: Rule = {
  id: 'task-message-shape',
  level: 'MUST',
  demand: 'A task, and a request about one, has the fields and types that the extension gives it.',
  mend: 'Compare the field with the extension’s `Task`. Those of 2025-11-25 were `ttl` and `pollInterval`, inside `task`.',
  spec: 'extension/tasks#tasks-1',
  revisions: since('2026-07-28'),
};

const timestamp = text.refine(
  (value) => /^\d{4}-?\d\d-?\d\dT\d\d/i.test(value),
  'be a date and time in ISO 8601',
);

const Task = z.object({
  taskId: text,
  status: z.enum(STATUSES),
  statusMessage: text.optional(),
  createdAt: timestamp,
  lastUpdatedAt: timestamp,
  ttlMs: z.custom((value) => value === null || Number.isInteger(value), 'be an integer or `null`'),
  pollIntervalMs: integer.optional(),
});

/** That a payload is missing is for `task-status-payload` to say. */
const WITH_PAYLOAD = new Map<unknown, z.ZodType>(
  Object.entries({
    input_required: Task.extend({ inputRequests: inputRequests(PROTOCOL_VERSION).nullish() }),
    completed: Task.extend({
      result: z
        .object({ content: listOf(contentBlock(PROTOCOL_VERSION)), isError: flag.optional() })
        .nullish(),
    }),
    failed: Task.extend({ error: z.object({ code: integer, message: text }).nullish() }),
  }),
);

const DetailedTask = chosenBy((value) => {
  const task = value as SentTask;
  return reportsToolError(task) ? Task : (WITH_PAYLOAD.get(task.status) ?? Task);
});

const Named = z.object({ taskId: text });
const SHAPES = {
  request: z.object({ params: Named }),
  update: z.object({ params: Named.extend({ inputResponses: inputResponses(PROTOCOL_VERSION) }) }),
  handle: z.object({ result: Task }),
  polled: z.object({ result: DetailedTask }),
  notified: z.object({ params: DetailedTask }),
};

/** Leaves out what the rules in `broken` have already named, and questions but for those under `newKeys`. */
export function judgeShape(
  seen: Observation,
  broken: readonly Rule[],
  newKeys: readonly string[],
): Judgement {
  const shape = shapeOf(seen);
  return firstOf(
    (shape ? issuesOf(SHAPES[shape], seen.message) : [])
      .filter(
        ({ path: [, field, key] }) =>
          field !== 'inputRequests' || key === undefined || newKeys.includes(String(key)),
      )
      .filter(({ path }) => {
        const pointer = path.map(String).reduce(childPointer, '');
        return pointer.includes('/input')
          ? !broken.some(({ covers }) => covers?.test(pointer))
          : true;
      })
      .map((issue) => wordIssue(issue, seen.message)),
  );
}

function shapeOf(seen: Observation): keyof typeof SHAPES | undefined {
  const { message, answer } = seen;
  if (isTaskRequest(message)) return methodOf(message) === 'tasks/update' ? 'update' : 'request';
  if (detailedTaskIn(seen)) return kindOf(message) === 'notification' ? 'notified' : 'polled';
  return isHandle(message) && answer?.call.method === 'tools/call' ? 'handle' : undefined;
}
