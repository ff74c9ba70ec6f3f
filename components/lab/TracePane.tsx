import type { ReactNode } from 'react';
import { Diagram } from '@/components/playground/diagram/Diagram';
import { idleLanes } from '@/components/playground/diagram/idle-lanes';
import type { PlayerProps } from '@/components/playground/player-props';
import { onDemand } from '@/components/ui/on-demand';
import { Segmented } from '@/components/ui/Segmented';
import type { Finding } from '@/playground/analysis/rules/rule';
import { showMode, useLab } from './lab-state';
import styles from './TracePane.module.css';

const CallTable = onDemand(
  'the table',
  async () => (await import('./history/CallTable')).CallTable,
);
const LogView = onDemand('the logs', async () => (await import('./history/LogView')).LogView);

const PANES = [
  { value: 'diagram', title: 'Diagram' },
  { value: 'table', title: 'Table' },
  { value: 'logs', title: 'Logs' },
] as const;

export function PaneSwitch(): ReactNode {
  const pane = useLab((lab) => lab.pane);
  return (
    <Segmented
      label="Show the run as"
      options={PANES}
      value={pane}
      onChange={(value) => useLab.setState({ pane: value })}
    />
  );
}

interface TracePaneProps extends PlayerProps {
  /** The positions of the events that the search has found. */
  matches?: readonly number[];
  findingsAt: (position: number) => readonly Finding[];
}

/** The run as a diagram, a table or a log. */
export function TracePane({ matches, findingsAt, ...run }: TracePaneProps): ReactNode {
  const pane = useLab((lab) => lab.pane);
  const query = useLab((lab) => lab.query);

  if (pane === 'diagram') {
    const idle = idleLanes(run.view);
    return (
      <Diagram {...run} findingsAt={findingsAt} only={matches} idle={idle} onSelect={inspect} />
    );
  }
  return (
    <div className={styles.pane}>
      {pane === 'table' ? (
        <CallTable {...run} only={matches} onSelect={inspect} />
      ) : (
        <LogView key={JSON.stringify(query)} {...run} query={query} onSelect={inspect} />
      )}
    </div>
  );
}

/** In Break, selecting a row is how one picks the message that comes after it. */
function inspect(): void {
  if (useLab.getState().mode !== 'break') showMode('inspect');
}
