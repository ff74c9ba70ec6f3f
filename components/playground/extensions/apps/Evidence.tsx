import type { ReactNode } from 'react';
import { VIEW_FIELDS } from '@/playground/analysis/explain/extensions/apps/fields';
import {
  isAppsEvent,
  isViewMessage,
  resourceOf,
  viewsIn,
} from '@/playground/analysis/explain/extensions/apps/view-records';
import { shownName } from '@/playground/analysis/explain/shown-name';
import { methodOf } from '@/playground/protocol/message';
import type { ViewMessage } from '@/playground/trace/extensions/apps';
import type { Slots } from '..';
import { Card } from '../../inspector/Card';
import { CopyMessage } from '../../inspector/CopyMessage';
import { Entries } from '../../inspector/Entries';
import type { Entry } from '../../inspector/knowledge-entries';
import styles from '../../inspector/Inspector.module.css';
import { Quote } from '../../inspector/Quote';
import { WireText } from '../../inspector/WireText';
import { JsonView } from '../../json/JsonView';

/** The Message tab. */
export function Evidence({ view, event }: Slots['evidence']): ReactNode {
  if (!isAppsEvent(event)) return null;
  switch (event.what) {
    case 'message':
    case 'drop':
      return (
        <>
          <CopyMessage event={asLine(event)} />
          <JsonView value={event.message} isMessage fields={VIEW_FIELDS} />
        </>
      );
    case 'open': {
      const resource = resourceOf(view.trace, event);
      return 'html' in resource && <Quote role="view" title="Its HTML" text={resource.html} />;
    }
    case 'no-view':
      return <Quote role="host" title="What went wrong" text={event.text} isError />;
    case 'press':
    case 'close':
    case 'closed':
      return <p className={styles.remark}>No message is sent for this.</p>;
  }
}

/** The Wire tab. */
export function Posted({ event }: Slots['wire']): ReactNode {
  if (!isViewMessage(event)) return null;
  const target = event.from === 'view' ? 'parent' : 'frame.contentWindow';
  return (
    <>
      <p className={styles.remark}>
        No bytes cross a wire here. The {event.from} calls <code>postMessage</code>, and the browser
        copies the object into the other window.
      </p>
      <WireText
        event={{
          ...asLine(event),
          raw: `${target}.postMessage(${JSON.stringify(event.message)}, '*')`,
        }}
      />
    </>
  );
}

function asLine({ server, message }: ViewMessage): Parameters<typeof WireText>[0]['event'] {
  return { type: 'wire', server, from: 'client', message };
}

/** Under "Who sees what". */
export function ViewKnowledge({ view: { trace, cursor } }: Slots['knowledge']): ReactNode {
  const opened = viewsIn(trace).opened.filter(({ position }) => position < cursor);
  const latest = new Map(opened.map((record) => [record.event.server, record]));
  return [...latest].map(([server, { later }]) => {
    const received = later.flatMap(({ event, position }) =>
      position < cursor && event.what === 'message' && event.from === 'host' ? [event] : [],
    );
    return (
      <Card
        key={server}
        role="view"
        title={`All that the view of ${shownName(trace, server)} has received`}
      >
        <Entries items={received} entryOf={entryOf} />
      </Card>
    );
  });
}

function entryOf({ message }: ViewMessage): Entry {
  const isError = message?.error !== undefined;
  const label =
    methodOf(message)?.replace('ui/notifications/', '') ?? (isError ? 'Error' : 'Result');
  const body = message?.params ?? message?.result ?? message?.error;
  const fields = Object.entries(body ?? {}).filter(([key]) => key !== '_meta');
  const text = fields.map(([key, value]) => `${key}: ${JSON.stringify(value)}`).join(', ');
  return { label, text, isError, isCode: true };
}
