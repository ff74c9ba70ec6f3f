import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import shared from '@/components/ui/Panel.module.css';
import { statusOf } from '@/playground/analysis/explain/extensions/tasks/sent-task';
import {
  stateBefore,
  tasksIn,
  type Task,
} from '@/playground/analysis/explain/extensions/tasks/tasks-in';
import { can } from '@/playground/engine/player/view';
import { subjectOf } from '@/playground/protocol/message';
import { asString } from '@/playground/protocol/sent';
import { shorten } from '@/playground/protocol/shorten';
import type { Decision } from '@/playground/trace/decision';
import type { RunProps } from '../../player-props';
import styles from './TaskCard.module.css';

interface TaskCardProps extends Pick<RunProps, 'view'> {
  task: Task;
  /** It is shown as it stood after this many events. */
  count: number;
  onDecide: (decision: Decision) => void;
  /** Further buttons. */
  children?: ReactNode;
}

/** How a running task stands, and the way to cancel it. */
export function TaskCard({ view, task, count, onDecide, children }: TaskCardProps): ReactNode {
  const { server, call, cancelledAt = Infinity } = task;
  const state = stateBefore(task, count);
  const status = statusOf(state) ?? 'working';
  const isCancelling = cancelledAt < count;
  const tool = shorten(subjectOf(call?.event.message) ?? '');
  const remark = shorten(asString(state?.statusMessage) ?? '', 200);

  function cancel(): void {
    if (isCancelling) return;
    const number = tasksIn(view.trace).followedOn(server).indexOf(task) + 1;
    onDecide({ type: 'extension', extension: 'tasks', server, what: 'cancel', task: number });
  }

  return (
    <div className={styles.card} role="group" aria-label={`Task of ${tool}`}>
      <div className={styles.words} aria-live="polite">
        <p>
          <b>
            Task of <code>{tool}</code>
          </b>{' '}
          <span
            className={shared.badge}
            data-tone={status === 'input_required' ? 'caution' : undefined}
          >
            {status}
          </span>
        </p>
        <p>{isCancelling ? 'Cancelling…' : remark || 'The server has not said how far it is.'}</p>
      </div>
      {can(view, 'decide') && (
        <Button size="small" aria-disabled={isCancelling} onClick={cancel}>
          Cancel the task
        </Button>
      )}
      {children}
    </div>
  );
}
