import { ArrowLeft, ArrowRight, Pause, Play, RotateCcw } from 'lucide-react';
import type { CSSProperties, ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Select } from '@/components/ui/Select';
import { count } from '@/playground/analysis/explain/phrasing';
import { canStep, isAtQuestion, isPlaying } from '@/playground/engine/player/view';
import styles from './Controls.module.css';
import { askBeforeReplacing } from './kept-run';
import type { PlayerProps } from './player-props';
import { useSettings } from './settings';

const SPEEDS = [0.5, 1, 2, 4, 10];

// The buttons are `aria-disabled` and never `disabled`, which would throw the focus away.
export function Controls({
  player,
  view,
  open,
  children,
}: PlayerProps & { children: ReactNode }): ReactNode {
  const speed = useSettings((settings) => settings.speed);
  const isMoving = isPlaying(view);
  const { cursor, length } = view;
  const isStuck = !canStep(view);
  // Nobody knows how long a run will be. Until it ends, the track leaves room for more.
  const isOver = length > 0 && !view.held && view.trace.openQuestions().length === 0;
  const reach = isOver ? length : Math.max(20, length + 3);

  return (
    <div className={styles.controls} role="group" aria-label="Run controls">
      <div className={styles.row}>
        <Button
          aria-disabled={cursor === 0}
          aria-keyshortcuts="ArrowLeft"
          data-repeats
          title="Back (←)"
          onClick={() => void player.back()}
        >
          <ArrowLeft aria-hidden />
          <span className={styles.wordy}>Back</span>
        </Button>
        <Button
          className={styles.step}
          data-step
          data-repeats
          variant={isStuck || isAtQuestion(view) ? 'plain' : 'primary'}
          aria-disabled={isStuck}
          aria-keyshortcuts="ArrowRight"
          title="Step (→)"
          onClick={() => void player.step()}
        >
          Step
          <ArrowRight aria-hidden />
        </Button>
        <Button
          className={styles.play}
          aria-disabled={isStuck}
          aria-keyshortcuts="P"
          title="Play to the next decision (P)"
          onClick={() => void player.togglePlay()}
        >
          {isMoving ? <Pause aria-hidden /> : <Play aria-hidden />}
          <span className={styles.wordy}>{isMoving ? 'Pause' : 'Play'}</span>
        </Button>
        <Select
          className={styles.speed}
          aria-label="Speed"
          value={speed}
          onChange={({ target }) => useSettings.setState({ speed: Number(target.value) })}
        >
          {SPEEDS.map((value) => (
            <option key={value} value={value}>
              {value}×
            </option>
          ))}
        </Select>
        <input
          className={styles.scrubber}
          type="range"
          aria-label="Position in the run"
          aria-valuetext={`${cursor} of ${count(length, 'event')}`}
          min={0}
          max={reach}
          style={{ '--recorded': `${(100 * length) / reach}%` } as CSSProperties}
          value={cursor}
          disabled={length === 0}
          onChange={({ target }) => void player.seek(target.valueAsNumber)}
        />
        <Button
          variant="quiet"
          title="Start the scenario again"
          onClick={() => reset({ player, view, open })}
        >
          <RotateCcw aria-hidden />
          <span className={styles.wordy}>Reset</span>
        </Button>
      </div>
      {children}
    </div>
  );
}

/** Goes back to the start, with the servers' code as it now stands. */
function reset({ player, view, open }: PlayerProps): void {
  const { scenario } = view;
  if (view.kind === 'recording') {
    void player.seek(1);
  } else if (scenario.from === 'link') {
    const servers = scenario.servers.map(
      (first) => view.servers.find(({ name }) => name === first.name) ?? first,
    );
    askBeforeReplacing(player, 'Starting again', () => void player.open({ ...scenario, servers }));
  } else {
    open({ scenario: scenario.id, transport: scenario.transport });
  }
}
