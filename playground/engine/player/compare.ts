import { diffArrays } from 'diff';
import type { Decision } from '../../trace/decision';
import type { WireEvent } from '../../trace/events';
import type { Scenario } from '../../trace/scenario';
import type { ServerSpec } from '../../trace/server-spec';
import type { Located, Trace } from '../../trace/trace';
import { advance, type Course } from '../run/advance';
import { AGREE, asRecorded } from '../run/courses';
import type { MadeDecision } from '../run/playable';
import { isAnswer } from '../run/reply-to';
import { Run, type RunOptions } from '../run/run';
import { Follower } from './follower';
import { jobAt } from './jobs';
import type { View } from './view';

export type Axis = 'transport' | 'era';

const MOST_ROWS = 300;

interface Side {
  title: string;
  trace: Trace;
  /** Everything that crossed the wire. */
  messages: Located<WireEvent>[];
  /** The requests and answers that this run has no place for. */
  leftOut: Decision[];
}

export interface Comparison {
  sides: [Side, Side];
  /** Messages that do the same job share a row. */
  rows: [Located<WireEvent> | undefined, Located<WireEvent> | undefined][];
  /** The meddling that one run has no place for. It is left out of both, so that they are alike. */
  leftOut: Decision[];
}

type Variant = Pick<Side, 'title'> & Partial<Pick<Scenario, 'transport'>> & { era?: 'legacy' };

const VARIANTS: Record<Axis, [Variant, Variant]> = {
  transport: [
    { title: 'stdio', transport: 'stdio' },
    { title: 'Streamable HTTP', transport: 'http' },
  ],
  era: [{ title: '2026-07-28' }, { title: '2025-11-25', era: 'legacy' }],
};

/** Really makes a run twice more, to its end, and lines up the two traces. */
export async function compare(
  { scenario, decisions }: Pick<View, 'scenario' | 'decisions'>,
  axis: Axis,
  options: RunOptions,
): Promise<Comparison> {
  async function finish(variant: Scenario, course: Course<Run>): Promise<Run> {
    const run = await Run.start(variant, options);
    await advance(run, course)
      .then(() => advance(run, AGREE))
      .finally(() => run.dispose());
    return run;
  }
  // The scenario's moves become decisions like any other, so that both sides get them or neither.
  const recorded = asRecorded(decisions, (decisions.at(-1)?.position ?? -1) + 1);
  const leader = await finish(scenario, recorded);
  const own = new Set(decisions.map(({ position }) => position));

  async function side(variant: Variant, made: MadeDecision[]): Promise<Side> {
    const { title, transport = scenario.transport, era } = variant;
    const inEra = (spec: ServerSpec): ServerSpec => ({ ...spec, ...(era && { era }) });
    const client = axis === 'era' ? { ...scenario.client, era } : scenario.client;
    const follower = new Follower({ trace: leader.trace, next: undefined }, made, (decision) =>
      decision.type === 'add-server' ? { ...decision, spec: inEra(decision.spec) } : decision,
    );
    const { trace } = (
      await finish(
        { ...scenario, transport, client, servers: scenario.servers.map(inEra), moves: [] },
        follower,
      )
    ).masked;

    const messages = trace.events.flatMap((event, position) =>
      event.type === 'wire' ? [{ position, event }] : [],
    );
    // The answers that were only agreed to need no mention.
    const leftOut = follower.leftOut
      .filter(({ position, isMove }) => isMove === true || own.has(position))
      .map(({ decision }) => decision);
    return { title, trace, messages, leftOut };
  }

  const [first, second] = VARIANTS[axis];
  const leftOut: Decision[] = [];
  // Copies, since a scenario may use one object for several moves.
  for (let made = leader.made.map((each) => ({ ...each, decision: { ...each.decision } })); ;) {
    const sides: [Side, Side] = [await side(first, made), await side(second, made)];
    const uneven = [...new Set(sides.flatMap((each) => each.leftOut))].filter(mustBeInBoth);
    if (uneven.length === 0) return { sides, rows: align(sides), leftOut };
    leftOut.push(...uneven);
    made = made.filter(({ decision }) => !uneven.includes(decision));
  }
}

/** That one era needs no such request or answer is worth seeing. Anything else would be unfair. */
function mustBeInBoth(decision: Decision): boolean {
  return !isAnswer(decision) && decision.type !== 'request' && decision.type !== 'cancel-request';
}

function align(sides: [Side, Side]): Comparison['rows'] {
  const [left = [], right = []] = sides.map(({ messages }) => messages.slice(0, MOST_ROWS));
  const jobs = (messages: Side['messages'], { trace }: Side): string[] =>
    messages.map(({ position }) => jobAt(trace, position));

  return diffArrays(jobs(left, sides[0]), jobs(right, sides[1])).flatMap(
    ({ added, removed, value }) =>
      value.map((): Comparison['rows'][number] => [
        added ? undefined : left.shift(),
        removed ? undefined : right.shift(),
      ]),
  );
}
