import { useState, type ReactNode } from 'react';
import { declarationOf } from '@/playground/analysis/explain/declaration-of';
import { code } from '@/playground/analysis/explain/phrasing';
import { shownName } from '@/playground/analysis/explain/shown-name';
import type { EventOf, OfferedTool } from '@/playground/trace/events';
import type { Trace } from '@/playground/trace/trace';
import { JsonView } from '../json/JsonView';
import { ShowMore } from '../LongText';
import { Remark } from '../result/Remark';
import { Card } from './Card';
import styles from './Inspector.module.css';
import { Quote } from './Quote';

const AT_ONCE = 10;

interface Place {
  trace: Trace;
  position: number;
}

/** What the model is given with a prompt. */
export function Definitions({
  event: { tools, leftOut = [], instructions = [] },
  ...place
}: Place & { event: EventOf<'definitions'> }): ReactNode {
  if (tools.length + leftOut.length === 0)
    return <p className={styles.remark}>No server declared a tool.</p>;

  const names = leftOut.map(({ tool }) => code(tool)).join(', ');
  return (
    <div className={styles.stack}>
      {names && (
        <Remark tone="caution">{`The provider refused these, so they are left out: ${names}.`}</Remark>
      )}
      {instructions.map(({ server, text }) => (
        <Quote
          key={server}
          role="server"
          title={`Instructions, from ${shownName(place.trace, server)}`}
          text={text}
        />
      ))}
      <Tools {...place} tools={tools} />
    </div>
  );
}

export function ModelRetry({
  event: { text, what, tools = [] },
  ...place
}: Place & { event: EventOf<'model-retry'> }): ReactNode {
  return (
    <div className={styles.stack}>
      <Quote role="model" title="The provider’s error" text={text} isError />
      {what === 'simplify' && <Tools {...place} tools={tools} />}
    </div>
  );
}

/** Each tool in both of its forms, side by side. Those that differ most come first. */
function Tools({ trace, position, tools }: Place & { tools: OfferedTool[] }): ReactNode {
  const [shown, setShown] = useState(AT_ONCE);
  const sorted = tools.toSorted((a, b) => Number(!a.adapted) - Number(!b.adapted));
  return (
    <div>
      {sorted.slice(0, shown).map((tool) => (
        <div key={tool.definition.name} className={styles.columns}>
          {tool.extension ? (
            <Quote
              role="host"
              title={`The host’s own ${tool.tool}, which no server declares`}
              text={tool.definition.description ?? ''}
            />
          ) : (
            <Card role="server" title={`Declaration, from ${shownName(trace, tool.server)}`}>
              <JsonView value={declarationOf(trace, position, tool)} foldsAt={1} />
            </Card>
          )}
          <Card role="model" title={`Definition, ${tool.adapted ? 'adapted ' : ''}for the model`}>
            {tool.adapted?.map((note) => (
              <Remark key={note}>{note}</Remark>
            ))}
            <JsonView value={tool.definition} foldsAt={1} />
          </Card>
        </div>
      ))}
      <ShowMore left={tools.length - shown} noun="tool" onClick={() => setShown(shown * 2)} />
    </div>
  );
}
