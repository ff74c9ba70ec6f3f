import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import shared from '@/components/ui/Panel.module.css';
import {
  runningAfter,
  tasksIn,
  type Task,
} from '@/playground/analysis/explain/extensions/tasks/tasks-in';
import { offeringOf } from '@/playground/analysis/explain/offerings';
import { count } from '@/playground/analysis/explain/phrasing';
import { promptState } from '@/playground/analysis/explain/prompt-state';
import { wordDuration } from '@/playground/analysis/history/duration-of';
import { historyOf } from '@/playground/analysis/history/history';
import { readRow } from '@/playground/analysis/history/read-row';
import { subjectOf } from '@/playground/protocol/message';
import type { Trace } from '@/playground/trace/trace';
import inspector from '../../inspector/Inspector.module.css';
import { Quote } from '../../inspector/Quote';
import { askBeforeForking } from '../../kept-run';
import type { Panels, Slots } from '..';
import { TaskCard } from './TaskCard';
import styles from './TaskCard.module.css';

export const panels: Panels = { step: AtStep, evidence: Evidence, use: InUse, outcome: InOutcome };

/** The tasks that are running at the cursor. To cancel one in the past forks the run there. */
function AtStep({ player, view }: Slots['step']): ReactNode {
  // A live run's past is fixed, so what can be cancelled is what is running now.
  const at = view.kind === 'live' ? view.length : view.cursor;
  const tasks = runningAfter(view.trace, at);
  if (tasks.length === 0) return null;

  return (
    <div className={styles.underNarration}>
      {tasks.map((task) => (
        <TaskCard
          key={task.handle}
          view={view}
          task={task}
          count={at}
          onDecide={(decision) => askBeforeForking(player, at, () => void player.decide(decision))}
        />
      ))}
    </div>
  );
}

function Evidence({ event }: Slots['evidence']): ReactNode {
  const failure =
    event.what === 'give-up' ? event.text : event.what === 'wait' ? event.failure : undefined;
  return failure === undefined ? (
    <p className={inspector.remark}>This happens in the host. No message is sent.</p>
  ) : (
    <Quote role="host" title="What went wrong" text={failure} isError />
  );
}

/** The model's tasks, and any that a later call by hand has pushed from under its form. */
function InUse({ player, view, server }: Slots['use']): ReactNode {
  const { trace, length } = view;
  const actions = offeringOf(trace, server)?.actions ?? [];
  const latest = new Map(actions.map((action) => [subjectOf(action.event), action]));
  const shown = [...latest.values()].map((action) => taskOf(trace, action));
  const tasks = runningAfter(trace, length, server).filter((task) => !shown.includes(task));
  if (tasks.length === 0) return null;

  return (
    <div className={styles.cards}>
      {tasks.map((task) => (
        <TaskCard
          key={task.handle}
          view={view}
          task={task}
          count={length}
          onDecide={(decision) => void player.append(decision)}
        >
          {promptState(trace)?.is === 'working' && (
            <Button size="small" onClick={() => void player.append({ type: 'cancel-prompt' })}>
              Cancel the prompt
            </Button>
          )}
        </TaskCard>
      ))}
    </div>
  );
}

function InOutcome({ player, view, action }: Slots['outcome']): ReactNode {
  const { trace, length, kind } = view;
  const task = taskOf(trace, action);
  if (!task) return null;
  if (task.ending === undefined) {
    return (
      <TaskCard
        view={view}
        task={task}
        count={length}
        onDecide={(decision) => void player.append(decision)}
      />
    );
  }

  const [row] = historyOf(trace).rowsWith([task.handle ?? -1]);
  const duration = row && readRow(trace, row, kind === 'recording').duration;
  const time = typeof duration === 'object' ? ` in ${wordDuration(duration)}` : '';
  return (
    <p className={shared.faint}>{`It ran as a task, with ${count(task.polls, 'poll')}${time}.`}</p>
  );
}

/** The task that a call by hand became: the first of that tool to begin while the call was open. */
function taskOf(trace: Trace, { event, position }: Slots['outcome']['action']): Task | undefined {
  const end = trace.answerTo(position) ?? Infinity;
  return tasksIn(trace)
    .followedOn(event.server)
    .find(
      ({ call }) =>
        call &&
        call.position > position &&
        call.position < end &&
        event.method === 'tools/call' &&
        subjectOf(call.event.message) === subjectOf(event),
    );
}
