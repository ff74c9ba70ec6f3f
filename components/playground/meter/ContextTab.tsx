import { useState, type ReactNode } from 'react';
import { count } from '@/playground/analysis/explain/phrasing';
import { shownName } from '@/playground/analysis/explain/shown-name';
import { METHOD, sum } from '@/playground/engine/host/meter/estimate-tokens';
import {
  meterDefinitions,
  type ServerCost,
} from '@/playground/engine/host/meter/meter-definitions';
import { meterTurns, type MeteredTurn } from '@/playground/engine/host/meter/meter-turns';
import type { View } from '@/playground/engine/player/view';
import { shorten } from '@/playground/protocol/shorten';
import { Trace } from '@/playground/trace/trace';
import { Card } from '../inspector/Card';
import shared from '../inspector/Inspector.module.css';
import { ShowMore } from '../LongText';
import { Bar } from './Bar';
import styles from './Meter.module.css';
import { Turns } from './Turns';

const AT_ONCE = 10;

/** The context meter, as far as the selected step. */
export function ContextTab({ view: { trace, cursor, servers } }: { view: View }): ReactNode {
  const soFar = cursor === trace.length ? trace : new Trace(trace.events.slice(0, cursor));
  const turns = meterTurns(soFar.events);
  const costs = meterDefinitions(soFar, servers).toSorted((a, b) => b.total - a.total);
  const mostTokens = Math.max(...costs.map(({ tools }) => tools[0]?.tokens ?? 0));

  return (
    <div className={shared.stack}>
      {turns.length + costs.length === 0 && (
        <p className={shared.remark}>
          There is nothing to measure until a server lists its tools, or the model is asked.
        </p>
      )}
      <div className={`${shared.columns} ${styles.cards}`}>
        {turns.length > 0 && <TurnsCard turns={turns} />}
        <div className={shared.stack}>
          {costs.map((cost) => (
            <ServerCard
              key={cost.server}
              name={shownName(trace, cost.server)}
              cost={cost}
              most={mostTokens}
            />
          ))}
        </div>
      </div>
      <p className={shared.remark}>{METHOD}</p>
    </div>
  );
}

function TurnsCard({ turns }: { turns: MeteredTurn[] }): ReactNode {
  const [shown, setShown] = useState(AT_ONCE);
  const skipped = Math.max(0, turns.length - shown);
  return (
    <Card role="model" title="What each turn carries">
      <p className={styles.lead}>
        About <b>{count(sum(turns.map(({ total }) => total)), 'token')}</b> so far, in{' '}
        {count(turns.length, 'turn')}.
      </p>
      <ShowMore left={skipped} noun="earlier turn" onClick={() => setShown(shown * 2)} />
      <Turns turns={turns.slice(skipped)} skipped={skipped} />
    </Card>
  );
}

interface ServerCardProps {
  name: string;
  cost: ServerCost;
  /** The largest definition of any server, so that all the bars have one scale. */
  most: number;
}

function ServerCard({ name, cost, most }: ServerCardProps): ReactNode {
  const { tools, total, instructions, isSent } = cost;
  const [shown, setShown] = useState(AT_ONCE);
  return (
    <Card role="server" title={`Definitions from ${name}`}>
      <p className={styles.lead}>
        {count(tools.length, 'tool')}, which {isSent ? 'cost' : 'would cost'}
        {isSent && tools.length === 1 && 's'} about <b>{count(total, 'token')}</b> in every turn.
        {instructions > 0 &&
          ` With a real model, its instructions add about ${count(instructions, 'token')}.`}
      </p>
      <ol className={styles.rows} aria-label={`Tools of ${name}, largest first`}>
        {tools.slice(0, shown).map(({ tool, tokens }, at) => (
          <li key={at} className={styles.row}>
            <code>{shorten(tool)}</code>{' '}
            <span className={styles.figure}>{tokens.toLocaleString('en')}</span>
            <Bar parts={{ definitions: tokens }} most={most} />
          </li>
        ))}
      </ol>
      <ShowMore left={tools.length - shown} noun="tool" onClick={() => setShown(shown * 4)} />
    </Card>
  );
}
