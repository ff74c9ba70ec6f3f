import { useRef, type ReactNode } from 'react';
import {
  modelEntry,
  modelItems,
  receivedEntry,
  type Entry,
} from '@/components/playground/inspector/knowledge-entries';
import { RoleIcon } from '@/components/ui/RoleIcon';
import { count } from '@/playground/analysis/explain/phrasing';
import { shownName } from '@/playground/analysis/explain/shown-name';
import type { Role } from '@/playground/analysis/explain/step';
import { whoSeesWhat } from '@/playground/analysis/explain/who-sees-what';
import type { View } from '@/playground/engine/player/view';
import { shorten } from '@/playground/protocol/shorten';
import { WholeWords } from './SlideText';
import { useFit } from './use-fit';
import styles from './WhoSeesWhat.module.css';

/** How many entries a column has room for, at one line each. */
const ENTRIES = 9;
const SERVERS = 3;

/** The playground's tab of that name, for a room. */
export function WhoSeesWhat({ view: { trace, cursor } }: { view: View }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useFit(box, 9);
  const { model, servers } = whoSeesWhat(trace.events.slice(0, cursor));
  // Those that have been told the most have the most to show.
  const busiest = [...servers].toSorted(([, a], [, b]) => b.length - a.length).slice(0, SERVERS);
  const shown = [...servers].filter(([name]) => busiest.some(([each]) => each === name));

  return (
    <div ref={box} className={styles.board} role="group" aria-label="Who sees what">
      <Party
        role="model"
        title="The model’s context"
        items={modelItems(model)}
        entryOf={modelEntry}
        most={ENTRIES}
      />
      <div className={styles.servers}>
        {shown.map(([name, received]) => (
          <Party
            key={name}
            role="server"
            title={`All that ${shorten(shownName(trace, name), 24)} has received`}
            items={received}
            entryOf={receivedEntry}
            most={Math.floor(ENTRIES / shown.length)}
          />
        ))}
        {servers.size > SERVERS && <p>… and {count(servers.size - SERVERS, 'more server')}</p>}
      </div>
    </div>
  );
}

interface PartyProps<Item> {
  role: Role;
  title: string;
  items: Item[];
  entryOf: (item: Item) => Entry;
  most: number;
}

function Party<Item>({ role, title, items, entryOf, most }: PartyProps<Item>): ReactNode {
  const latest = items.length > most ? items.slice(1 - most) : items;
  const earlier = items.length - latest.length;
  return (
    <section className={styles.party} data-role={role} aria-label={title}>
      <h3>
        <RoleIcon role={role} size={24} />
        {title}
      </h3>
      <ol>
        {items.length === 0 && <li>Nothing yet.</li>}
        {earlier > 0 && <li>… {count(earlier, 'earlier item')}</li>}
        {latest.map(entryOf).map(({ label, text }, at) => (
          <li key={at}>
            {/* JSON has no spaces for a line to break at. */}
            <b>{shorten(label)}</b>{' '}
            <WholeWords>{shorten(text, 400).replace(/,(?=")/g, ', ')}</WholeWords>
          </li>
        ))}
      </ol>
    </section>
  );
}
