import type { ReactNode } from 'react';
import { count } from '@/playground/analysis/explain/phrasing';
import type { Knowledge } from '@/playground/analysis/explain/who-sees-what';
import { shorten } from '@/playground/protocol/shorten';
import type { ContextEvent } from '@/playground/trace/events';
import { LongText } from '../LongText';
import styles from './Entries.module.css';
import shared from './Inspector.module.css';

const LATEST = 100;

export interface Entry {
  label: string;
  text: string;
  isCode?: boolean;
  isError?: boolean;
}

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
  const { tools, instructions = [], context } = knowledge;
  const definitions: Entry = {
    label: count(tools.length, 'tool definition'),
    text: tools.map(({ name }) => name).join(', '),
    isCode: true,
  };
  const advice = instructions.map(({ server, text }) => ({
    label: `Instructions from ${server}`,
    text,
  }));
  return (
    <Entries
      items={context.length > 0 ? [definitions, ...advice, ...context.flatMap(withItsWords)] : []}
      entryOf={(item) => ('type' in item ? contextEntry(item) : item)}
    />
  );
}

function withItsWords(event: ContextEvent): (Entry | ContextEvent)[] {
  if (event.type === 'prompt') return [...(event.added ?? []), event];
  const text = event.type === 'tool-call' && event.text;
  return text ? [{ label: 'Says', text }, event] : [event];
}

function contextEntry(event: ContextEvent): Entry {
  switch (event.type) {
    case 'prompt':
      return { label: 'Prompt', text: event.text };
    case 'tool-call':
      return {
        label: 'Call',
        text: `${event.name}(${event.unreadable ?? JSON.stringify(event.arguments)})`,
        isCode: true,
      };
    case 'tool-result':
      return {
        label: event.isError
          ? 'Error'
          : `Result${event.images ? `, with ${count(event.images, 'image')}` : ''}`,
        text: event.text,
        isError: event.isError,
        isCode: /^[{[]/.test(event.text),
      };
    case 'answer':
      if (!event.ending) return { label: 'Answer', text: event.text };
      return {
        label: event.ending === 'refusal' ? 'Refusal' : 'Cut off',
        text: event.text,
        isError: true,
      };
  }
}
