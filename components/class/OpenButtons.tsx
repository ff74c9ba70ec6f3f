import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import type { PersonRow } from './class-table';
import styles from './Tables.module.css';

/** Shows a person's work, with one exercise open if `workKey` is given. */
export type OnOpen = (person: PersonRow, workKey?: string) => void;

interface OpenButtonsProps {
  items: { label: ReactNode; onClick: () => void }[];
  /** How many show until the rest are asked for. */
  limit: number;
}

/** A cell's list of names or exercises, kept short so that rows stay alike in height. */
export function OpenButtons({ items, limit }: OpenButtonsProps): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  const shown = showsAll || items.length <= limit + 1 ? items : items.slice(0, limit);

  function showAll(): void {
    flushSync(() => setShowsAll(true));
    list.current?.querySelectorAll('button')[limit]?.focus();
  }

  return (
    <div ref={list} className={styles.list}>
      {shown.map(({ label, onClick }, at) => (
        <button key={at} type="button" className={styles.link} onClick={onClick}>
          {label}
        </button>
      ))}
      {shown !== items && (
        <button type="button" className={styles.more} onClick={showAll}>
          and {items.length - limit} more
        </button>
      )}
    </div>
  );
}
