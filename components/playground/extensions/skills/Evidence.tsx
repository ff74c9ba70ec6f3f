import type { ReactNode } from 'react';
import shared from '@/components/ui/Panel.module.css';
import { isSkillEvent } from '@/playground/analysis/explain/extensions/skills/in-context';
import { shorten } from '@/playground/protocol/shorten';
import { Card } from '../../inspector/Card';
import { LongText } from '../../LongText';
import type { Slots } from '..';
import { Digests } from './Digests';
import styles from './Skills.module.css';

/** What the host found, at one of its own steps. */
export function Evidence({ event }: Slots['evidence']): ReactNode {
  if (!isSkillEvent(event)) return null;
  const isError = event.what === 'mismatch' || event.what === 'declined';
  return (
    <Card role="host" title="The host’s check. No message is sent" isError={isError}>
      <div className={shared.stack}>
        <code className={styles.uri}>
          {shorten('file' in event ? event.file : event.skill, 500)}
        </code>
        <p className={styles.finding}>
          <LongText text={event.text} />
        </p>
        {'file' in event && <Digests listed={event.listed} found={event.digest} />}
      </div>
    </Card>
  );
}
