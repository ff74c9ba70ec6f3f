import type { ComponentProps, ReactNode } from 'react';
import styles from './Placeholder.module.css';

/** Fills the room of something that is not there. */
export function Placeholder(props: ComponentProps<'div'>): ReactNode {
  return <div className={styles.placeholder} {...props} />;
}

export function Loading({ what }: { what: string }): ReactNode {
  return (
    <Placeholder>
      <p>Loading {what}…</p>
      <noscript>It needs JavaScript, which is turned off.</noscript>
    </Placeholder>
  );
}
