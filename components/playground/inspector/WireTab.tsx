import { useState, type ReactNode } from 'react';
import { Segmented } from '@/components/ui/Segmented';
import { extensionMessageIn } from '@/playground/analysis/explain/extensions';
import { count } from '@/playground/analysis/explain/phrasing';
import type { View } from '@/playground/engine/player/view';
import type { WireEvent } from '@/playground/trace/events';
import { framingOf, wireSize, wireText } from '@/playground/trace/wire-text';
import { ExtensionSlot } from '../extensions';
import { ShowMore } from '../LongText';
import styles from './Inspector.module.css';
import { WireText } from './WireText';
import wire from './WireText.module.css';

const FORMS = [
  { value: 'text', title: 'Text' },
  { value: 'hex', title: 'Bytes' },
] as const;

export function WireTab({ view }: { view: View }): ReactNode {
  const { trace, cursor } = view;
  const [form, setForm] = useState<'text' | 'hex'>('text');
  const event = trace.events[cursor - 1];
  if (event?.type === 'extension' && extensionMessageIn(event) !== undefined)
    return <ExtensionSlot slot="wire" view={view} event={event} position={cursor - 1} />;
  if (event?.type !== 'wire') {
    return (
      <p className={styles.remark}>
        Nothing crosses the wire here. Select an arrow between a client and a server.
      </p>
    );
  }

  const bytes = new TextEncoder().encode(wireText(event));
  // A label is not as long as the secret that it stands for.
  const sent = trace.unmasked().events[cursor - 1];
  const size = sent?.type === 'wire' ? wireSize(sent) : bytes.length;
  return (
    <>
      <div className={styles.bar}>
        <p className={styles.remark}>{caption(event, count(size, 'byte'))}</p>
        {bytes.length > 0 && (
          <Segmented label="Show as" options={FORMS} value={form} onChange={setForm} />
        )}
      </div>
      {form === 'hex' && bytes.length > 0 ? (
        <HexDump key={cursor} bytes={bytes} />
      ) : (
        <WireText key={cursor} event={event} />
      )}
    </>
  );
}

function caption(event: WireEvent, size: string): string {
  if (event.gap) return 'This is all that the log has of it.';
  switch (framingOf(event)) {
    case 'line':
      return `One line on the server's ${event.from === 'client' ? 'stdin' : 'stdout'}: ${size} of UTF-8.`;
    case 'sse':
      return `One event of the response's stream: ${size} of UTF-8.`;
    case 'body':
      return event.message === undefined && event.raw === undefined
        ? 'Only the status and headers so far.'
        : `An HTTP ${event.request ? 'request' : 'response'}, with a body of ${size}.`;
  }
}

const BYTES_PER_ROW = 12;
const AT_ONCE = BYTES_PER_ROW * 200;

function HexDump({ bytes }: { bytes: Uint8Array }): ReactNode {
  const [shown, setShown] = useState(AT_ONCE);
  const rows: string[] = [];
  for (let offset = 0; offset < Math.min(shown, bytes.length); offset += BYTES_PER_ROW) {
    rows.push(rowText(offset, [...bytes.subarray(offset, offset + BYTES_PER_ROW)]));
  }

  return (
    <pre className={`${wire.wire} ${wire.dump}`} role="group" aria-label="Bytes" tabIndex={0}>
      {rows.join('')}
      <ShowMore left={bytes.length - shown} noun="byte" onClick={() => setShown(shown + AT_ONCE)} />
    </pre>
  );
}

function rowText(offset: number, row: number[]): string {
  const hex = row.map((byte) => byte.toString(16).padStart(2, '0')).join(' ');
  const text = row.map((byte) => (byte >= 0x20 && byte < 0x7f ? String.fromCharCode(byte) : '·'));
  return `${String(offset).padStart(4)}  ${hex.padEnd(BYTES_PER_ROW * 3)} ${text.join('')}\n`;
}
