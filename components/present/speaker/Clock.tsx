import { RotateCcw } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { keepWithVisit, keptWithVisit } from '../use-visit';
import styles from './Speaker.module.css';

/** The time since this window was opened, which a reload does not restart, and the time of day. */
export function Clock({ visit }: { visit: string }): ReactNode {
  const [now, setNow] = useState(Date.now);
  const [start, setStart] = useState(() => Number(keptWithVisit()) || now);

  useEffect(() => keepWithVisit(visit, start), [visit, start]);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);

  const seconds = Math.max(0, Math.floor((now - start) / 1000));
  return (
    <div className={styles.clock}>
      <b role="timer" aria-label="Time spoken">
        {Math.floor(seconds / 60)}:{String(seconds % 60).padStart(2, '0')}
      </b>
      <Button
        variant="quiet"
        aria-label="Restart the timer"
        title="Restart the timer"
        onClick={() => setStart(Date.now())}
      >
        <RotateCcw aria-hidden />
      </Button>
      <time>{new Date(now).toLocaleTimeString([], { timeStyle: 'short' })}</time>
    </div>
  );
}
