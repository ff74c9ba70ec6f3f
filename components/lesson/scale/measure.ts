import { scaleScenario, type Strategy } from '@/playground/content/scenarios/tools-at-scale';
import { sum } from '@/playground/engine/host/meter/estimate-tokens';
import {
  meterTurns,
  PARTS,
  type MeteredTurn,
  type Part,
} from '@/playground/engine/host/meter/meter-turns';
import { advance } from '@/playground/engine/run/advance';
import { AGREE } from '@/playground/engine/run/courses';
import { Run, type RunOptions } from '@/playground/engine/run/run';

export interface Measurement {
  turns: MeteredTurn[];
  /** Over all the turns. */
  parts: Record<Part, number>;
  total: number;
  answer: string;
}

/** Runs the job to its end, allowing every call. A run in which anything failed has no figures. */
export async function measure(
  strategy: Strategy,
  operations: number,
  options: RunOptions,
): Promise<Measurement> {
  const run = await Run.start(scaleScenario(strategy, operations), options);
  await advance(run, AGREE).finally(() => run.dispose());

  const { events } = run.trace;
  for (const event of events) {
    if (event.type === 'failure' || (event.type === 'tool-result' && event.isError))
      throw new Error(event.text);
  }
  const reply = events.findLast((event) => event.type === 'reply');
  if (!reply) throw new Error('The model gave no answer.');

  const turns = meterTurns(events);
  const over = (part: Part | 'total'): number => sum(turns.map((turn) => turn[part]));
  const parts = Object.fromEntries(PARTS.map((part) => [part, over(part)]));
  return { turns, parts: parts as Measurement['parts'], total: over('total'), answer: reply.text };
}
