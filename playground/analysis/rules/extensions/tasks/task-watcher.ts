import { isTaskRequest } from '../../../../protocol/extensions/tasks';
import { isObject } from '../../../../protocol/json';
import { META, methodOf } from '../../../../protocol/message';
import { asEntries } from '../../../../protocol/sent';
import type { TraceEvent } from '../../../../trace/events';
import { taskIdIn } from '../../../explain/extensions/tasks/sent-task';
import { ALL_RULES } from '../..';
import { findingsFor, type UnplacedFinding } from '../../judge';
import { holdsIn, type Judgement, type Rule } from '../../rule';
import type { Observation } from '../../watch/observation';
import { firstOf } from '../../wording';
import { HISTORY_RULES } from './history-rules';
import { detailedTaskIn } from './message-rules';
import { TaskMemory } from './task-memory';
import { judgeShape, taskShape } from './task-shape';

/** Judges one server's tasks, and holds what they carry to the core's rules. */
export class TaskWatcher {
  readonly #memory = new TaskMemory();

  add(event: TraceEvent, seen: Observation | undefined): UnplacedFinding[] {
    const findings = seen && holdsIn(taskShape, seen.revisions) ? this.#judge(seen, event) : [];
    this.#memory.note(event, seen);
    return findings;
  }

  #judge(seen: Observation, { time }: TraceEvent): UnplacedFinding[] {
    const { event, revisions } = seen;
    const judged = [
      ...HISTORY_RULES.map((rule) => [rule, rule.judge(seen, this.#memory, time)] as const),
      ...this.#judgeContents(seen),
    ].filter(([, judgement]) => judgement !== undefined);
    const broken = judged.map(([rule]) => rule);
    const newKeys = this.#memory.newQuestions(detailedTaskIn(seen)).map(([key]) => key);
    if (seen.isMcp) judged.push([taskShape, judgeShape(seen, broken, newKeys)]);

    const circumstances = { by: event.from, isForged: event.forged === true, revisions };
    return judged.flatMap(([rule, judgement]) => findingsFor(rule, judgement, circumstances));
  }

  /** A task's questions, their answers and its result are as they would be in the call itself. */
  #judgeContents(seen: Observation): (readonly [Rule, Judgement])[] {
    const judge = this.#ofAnswers(seen) ?? this.#ofQuestions(seen) ?? this.#ofResult(seen);
    if (!judge) return [];
    return ALL_RULES.filter((rule) => holdsIn(rule, seen.revisions)).map((rule) => [
      rule,
      judge(rule),
    ]);
  }

  #ofQuestions(seen: Observation): ((rule: Rule) => Judgement) | undefined {
    const task = detailedTaskIn(seen);
    const questions = this.#memory
      .newQuestions(task)
      .map(([key, request]) => ({ key, method: methodOf(request), params: request?.params }));
    if (questions.length === 0) return undefined;

    // The specification does not say which request's declaration counts, so either will do.
    const call = this.#memory.of(task?.taskId)?.call;
    const clientCapabilities = call && {
      ...seen.clientCapabilities,
      ...call.meta?.[META.clientCapabilities],
    };
    return ({ onInputRequest }) =>
      firstOf(questions.map((each) => onInputRequest?.(each, { ...seen, clientCapabilities })));
  }

  #ofAnswers({ message }: Observation): ((rule: Rule) => Judgement) | undefined {
    if (!isTaskRequest(message) || methodOf(message) !== 'tasks/update') return undefined;
    const questions = this.#memory.of(taskIdIn(message))?.questions;
    const answers = asEntries(message?.params?.inputResponses).flatMap(([key, response]) => {
      const request = questions?.get(key)?.request;
      return request ? { key, method: methodOf(request), params: request.params, response } : [];
    });
    return ({ onInputAnswer }) => firstOf(answers.map((each) => onInputAnswer?.(each)));
  }

  #ofResult(seen: Observation): ((rule: Rule) => Judgement) | undefined {
    const { event, view, revisions, answer } = seen;
    const task = detailedTaskIn(seen);
    const { call, isOver } = this.#memory.of(task?.taskId) ?? {};
    const result = task?.status === 'completed' ? task.result : undefined;
    if (!call || isOver || !isObject(result)) return undefined;

    const asAnswer = {
      ...{ event, view, call, revisions, result, error: undefined, code: undefined },
      ...{ status: answer?.status, isComplete: true, inputRequests: [] },
    };
    return ({ onComplete }) => onComplete?.(asAnswer);
  }
}
