import type { ReactNode } from 'react';
import { fieldsIn } from '@/playground/analysis/explain/fields';
import type { Entry } from '@/playground/analysis/explain/fields/entry';
import type { SentMessage } from '@/playground/protocol/sent';
import { inReadingOrder } from '@/playground/protocol/message';
import { JsonNode } from './JsonNode';
import styles from './JsonView.module.css';

interface JsonViewProps {
  value: unknown;
  /** An MCP message gets its fields explained, and its `_meta` folded. */
  isMessage?: boolean;
  /** Explanations that come before MCP's own. */
  fields?: readonly Entry[];
  /** Marks whatever differs from this earlier value. */
  before?: unknown;
  /** Objects and lists this deep start folded. */
  foldsAt?: number;
  /** Gives every field a line of its own, for a column too narrow for more. */
  isNarrow?: boolean;
}

export function JsonView(props: JsonViewProps): ReactNode {
  const { value, isMessage = false, before, foldsAt = 9, isNarrow } = props;
  return (
    <div
      className={styles.json}
      data-comparing={before !== undefined || undefined}
      data-narrow={isNarrow}
    >
      <JsonNode
        value={isMessage ? inReadingOrder(value) : value}
        path={[]}
        isMessage={isMessage}
        fields={isMessage ? (props.fields ?? fieldsIn(value as SentMessage)) : undefined}
        before={before === undefined ? undefined : { value: before }}
        foldsAt={foldsAt}
        isNarrow={isNarrow}
        isLast
      />
    </div>
  );
}
