import { isHandle, taskIn } from '../../../../analysis/explain/extensions/tasks/sent-task';
import { tasksIn } from '../../../../analysis/explain/extensions/tasks/tasks-in';
import { RequestFailure } from '../../request-failure';
import type { ExtensionContext, HostExtension } from '..';
import { askAboutTask, isOfUnknownType } from './ask-about-task';
import { FollowedTask } from './followed-task';

const METHODS = ['tasks/get', 'tasks/update', 'tasks/cancel'];

export function createExtension(context: ExtensionContext): HostExtension {
  const { server, gate } = context;
  /** By the position of each one's handle. */
  const running = new Map<number | undefined, FollowedTask>();

  return {
    // The SDK sends a method of an extension only with a schema for its result.
    around({ method, params }, send) {
      const isModern = server.current?.client.getProtocolEra() === 'modern';
      return isModern && METHODS.includes(method) ? askAboutTask(server, method, params) : send();
    },

    recover(failure, { method, signal }) {
      const { request = -1 } = failure;
      const handle = gate.trace.answerTo(request) ?? -1;
      const answer = gate.trace.messageAt(handle);
      if (method !== 'tools/call' || !isOfUnknownType(failure) || !isHandle(answer))
        return undefined;

      const first = taskIn(answer, undefined);
      if (typeof first?.taskId !== 'string')
        throw new RequestFailure('The server answered with a task that has no id.', { request });
      const task = new FollowedTask(context, handle, first);
      running.set(handle, task);
      return task.result(signal).finally(() => running.delete(handle));
    },

    decide(decision) {
      const followed = tasksIn(gate.trace).followedOn(server.name);
      const number = decision.extension === 'tasks' ? decision.task : undefined;
      const task = running.get(followed[(number ?? followed.length) - 1]?.handle);
      if (!task) throw new Error('That task is not running.');
      task.cancel();
    },
  };
}
