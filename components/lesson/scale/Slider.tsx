import { useEffect, useId, useRef, useState, type ReactNode } from 'react';
import { Bar } from '@/components/playground/meter/Bar';
import meter from '@/components/playground/meter/Meter.module.css';
import { Turns } from '@/components/playground/meter/Turns';
import { Failed } from '@/components/ui/Placeholder';
import { count } from '@/playground/analysis/explain/phrasing';
import { largestOverdue } from '@/playground/content/samples/ledger/scripts';
import { STRATEGIES, type Strategy } from '@/playground/content/scenarios/tools-at-scale';
import { METHOD } from '@/playground/engine/host/meter/estimate-tokens';
import figure from '../Figure.module.css';
import styles from './Slider.module.css';
import { useMeasurements } from './use-measurements';

const SIZES = [5, 10, 25, 50, 100, 250, 500];

const TITLES: Record<Strategy, string> = {
  list: 'Full list',
  search: 'Search, then load',
  code: 'Code mode',
  skill: 'Skills',
};

export function Slider(): ReactNode {
  const id = useId();
  const [size, setSize] = useState(5);
  const [chosen, setChosen] = useState<Strategy>('list');

  // Nothing runs for a reader who is still at the top of the lesson.
  const element = useRef<HTMLElement>(null);
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && setSeen(true),
      { rootMargin: '400px' },
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);

  const { shown, failure, retry } = useMeasurements(isSeen ? size : undefined);
  const isCurrent = shown?.operations === size;
  const most = Math.max(...Object.values(shown?.byStrategy ?? {}).map(({ total }) => total));
  const details = shown?.byStrategy[chosen];

  return (
    <figure ref={element} className={figure.figure} aria-label="Context meter" data-unsearchable>
      <figcaption>
        <b>“{largestOverdue.prompt}”</b>
      </figcaption>
      <div className={styles.body}>
        <div className={styles.size}>
          <label htmlFor={id}>Tools in the API</label>
          <input
            id={id}
            type="range"
            max={SIZES.length - 1}
            value={SIZES.indexOf(size)}
            aria-valuetext={count(size, 'tool')}
            onChange={({ target }) => setSize(SIZES[target.valueAsNumber] ?? size)}
          />
          <div aria-hidden>
            {SIZES.map((each) => (
              <span
                key={each}
                data-chosen={each === size || undefined}
                onClick={() => setSize(each)}
              >
                {each}
              </span>
            ))}
          </div>
        </div>

        <p role="status" className={styles.status}>
          {isCurrent && `The whole job, with ${count(size, 'tool')}`}
          {!isCurrent && failure === undefined && `Running it with ${count(size, 'tool')}…`}
        </p>
        {failure === undefined ? (
          <div className={styles.figures} aria-busy={!isCurrent}>
            <div role="radiogroup" aria-label="Strategy" className={styles.strategies}>
              {STRATEGIES.map((strategy) => {
                const { parts = {}, total } = shown?.byStrategy[strategy] ?? {};
                return (
                  <label key={strategy} className={meter.row}>
                    <span>
                      <input
                        type="radio"
                        name={id}
                        checked={strategy === chosen}
                        onChange={() => setChosen(strategy)}
                      />
                      <b>{TITLES[strategy]}</b>
                    </span>{' '}
                    <span className={meter.figure}>
                      {total !== undefined && count(total, 'token')}
                    </span>
                    <Bar parts={parts} most={most} />
                  </label>
                );
              })}
            </div>
            <div className={styles.turns}>
              {details && (
                <>
                  <p className={styles.status}>{TITLES[chosen]}, turn by turn</p>
                  <Turns turns={details.turns} />
                  <p>The model answered: “{details.answer}”</p>
                </>
              )}
            </div>
          </div>
        ) : (
          <Failed cause={failure} onRetry={retry}>
            Could not run the job with {count(size, 'tool')}.
          </Failed>
        )}
      </div>
      <p className={figure.notes}>From four runs in this page’s sandbox. {METHOD}</p>
    </figure>
  );
}
