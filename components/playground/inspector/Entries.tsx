import type { ReactNode } from 'react';
import { count } from '@/playground/analysis/explain/phrasing';
import type { Knowledge } from '@/playground/analysis/explain/who-sees-what';
import { shorten } from '@/playground/protocol/shorten';
import { LongText } from '../LongText';
import styles from './Entries.module.css';
import shared from './Inspector.module.css';
import { modelEntry, modelItems, type Entry } from './knowledge-entries';

const LATEST = 100;

/** What one party has been told, oldest first. */
export function Entries<Item>(props: { items: Item[]; entryOf: (item: Item) => Entry }): ReactNode {
  const { items, entryOf } = props;
  if (items.length === 0) return <p className={shared.remark}>Nothing yet.</p>;

  return (
    <ol className={styles.entries}>
      {items.length > LATEST && <li>… {count(items.length - LATEST, 'earlier item')}</li>}
      {items
        .slice(-LATEST)
        .map(entryOf)
        .map(({ label, text, isCode, isError }, position) => (
          <li key={position} data-error={isError || undefined}>
            <b>{shorten(label)}</b>{' '}
            <span className={isCode ? styles.code : undefined}>
              <LongText text={text} />
            </span>
          </li>
        ))}
    </ol>
  );
}

export function ModelContext({ knowledge }: { knowledge: Knowledge['model'] }): ReactNode {
  return <Entries items={modelItems(knowledge)} entryOf={modelEntry} />;
}
