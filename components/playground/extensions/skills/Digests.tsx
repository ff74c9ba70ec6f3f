import type { ReactNode } from 'react';
import { shorten } from '@/playground/protocol/shorten';
import styles from './Skills.module.css';

/** The digest that an entry lists, over that of what was read. Both are whole, to compare by eye. */
export function Digests({ listed, found }: { listed?: string; found?: string }): ReactNode {
  const rows = Object.entries({ Listed: listed, Read: found }).flatMap(([label, digest]) =>
    digest === undefined ? [] : { label, digest },
  );
  if (rows.length === 0) return null;
  return (
    <dl className={styles.digests}>
      {rows.map(({ label, digest }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{shorten(digest, 200)}</dd>
        </div>
      ))}
    </dl>
  );
}
