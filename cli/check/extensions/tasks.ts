import { taskIn } from '@/playground/analysis/explain/extensions/tasks/sent-task';
import { sequelOf } from '@/playground/analysis/explain/extensions/tasks/sequel';
import { tasksIn, type Task } from '@/playground/analysis/explain/extensions/tasks/tasks-in';
import { code, count } from '@/playground/analysis/explain/phrasing';
import { MADE_UP } from '@/playground/analysis/rules/reading/made-up';
import { withExtensions } from '@/playground/protocol/extensions';
import { META, subjectOf } from '@/playground/protocol/message';
import { PROTOCOL_VERSION } from '@/playground/protocol/revisions';
import type { Trace } from '@/playground/trace/trace';
import type { ExtensionCheck } from '.';

/** Both probes only read. Neither starts, answers or cancels a task. */
export const tasks: ExtensionCheck = {
  probes: [
    {
      name: 'task-unknown',
      title: 'an unknown task',
      rule: 'task-unknown-refused',
      method: 'tasks/get',
      params: { taskId: MADE_UP },
      meta: {
        [META.protocolVersion]: PROTOCOL_VERSION,
        [META.clientCapabilities]: withExtensions({}, ['tasks']),
      },
    },
    {
      name: 'task-undeclared',
      title: 'a poll that does not declare tasks',
      rule: 'task-undeclared-refused',
      method: 'tasks/get',
      // A server may refuse a made-up id before it looks at the capabilities.
      paramsFor(trace, server) {
        const handle = trace.messageAt(startedOn(trace, server).at(-1)?.handle);
        return { taskId: taskIn(handle, undefined)?.taskId ?? MADE_UP };
      },
    },
  ],
  notes,
};

function startedOn(trace: Trace, server: string): Task[] {
  return tasksIn(trace).all.filter((task) => task.server === server && task.call);
}

function notes(trace: Trace, server: string): string[] {
  const started = startedOn(trace, server);
  if (started.length === 0)
    return ['No call became a task, so none was judged. --call follows one to its end.'];

  return started.map(({ call, polls, questions, ending }) => {
    const status = sequelOf(trace, call?.position ?? -1)?.status.text ?? '';
    const end = ending === undefined ? `It was last seen ${status}` : `Its end: ${status}`;
    const isDismissed = questions.some((position) => {
      const reply = trace.events[trace.answerTo(position) ?? -1];
      return reply?.type === 'input' && reply.action === 'cancel';
    });
    const asked = isDismissed ? ' It asked for input, and was answered with `cancel`.' : '';
    return `${code(subjectOf(call?.event.message))} ran as a task, with ${count(polls, 'poll')}.${asked} ${end}.`;
  });
}
