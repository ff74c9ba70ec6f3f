import { count } from '@/playground/analysis/explain/phrasing';
import type { Line } from '@/playground/analysis/present/lines';
import { sum } from '@/playground/engine/host/meter/estimate-tokens';
import { meterTurns } from '@/playground/engine/host/meter/meter-turns';
import type { TraceEvent } from '@/playground/trace/events';

/** What each model turn has carried. A slide has no Context tab to show it in. */
export function turnLines(events: readonly TraceEvent[]): Line[] {
  const turns = meterTurns(events);
  const all = sum(turns.map(({ total }) => total));
  const width = figure(all).length;
  const column = (tokens: number): string => figure(tokens).padStart(width);

  return [
    ...turns.map(({ total, definitions, results }, at) => ({
      indent: 0,
      name: `Turn ${at + 1}: `,
      text: `${column(total)} tokens   definitions ${figure(definitions)}, results ${figure(results)}`,
    })),
    {
      indent: 0,
      text: `An estimated ${count(all, 'token')}, in ${count(turns.length, 'turn')}`,
      isMarked: true,
    },
  ];
}

function figure(tokens: number): string {
  return tokens.toLocaleString('en');
}
