import { useSearchParams } from 'next/navigation';
import { useEffect, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { changeDeck } from '@/components/decks/saved-decks';
import { SiteLink } from '@/components/ui/SiteLink';
import { findPart, withoutPart, withPart, withPartMoved } from '@/playground/files/deck/edit-deck';
import type { Deck, Part } from '@/playground/files/deck/schema';
import { AddPart } from './AddPart';
import { DeckActions } from './DeckActions';
import styles from './Decks.module.css';
import { controlId, PartCard, titleOfPart, type Direction } from './PartCard';
import { PartEditor } from './PartEditor';
import { WordFields, type Words } from './WordFields';

export function DeckEditor({ id, deck }: { id: string; deck: Deck }): ReactNode {
  const query = useSearchParams();
  const [first] = useState(Number(query.get('part')) - 1);
  const [opened, setOpened] = useState(first);
  const [announcement, setAnnouncement] = useState('');

  // The part that the address names may be far down a long deck.
  useEffect(() => {
    if (first > 0) document.getElementById(controlId(first, 'open'))?.scrollIntoView();
  }, [first]);

  /** The address has it too, so that Back from a presentation returns to the same part. */
  function open(at: number): void {
    setOpened(at);
    history.replaceState(null, '', `?deck=${id}${at < 0 ? '' : `&part=${at + 1}`}`);
  }

  function focusAfter(change: () => void, control: string): void {
    flushSync(change);
    (document.getElementById(control) ?? document.getElementById('add-part'))?.focus();
  }

  function move(from: number, direction: Direction): void {
    const to = direction === 'up' ? from - 1 : from + 1;
    const part = deck.parts[from];
    if (!part || !deck.parts[to]) return;
    focusAfter(
      () => {
        changeDeck(id, (latest) => withPartMoved(latest, findPart(latest, part, from), to));
        if (opened === from || opened === to) open(from + to - opened);
        setAnnouncement(`“${titleOfPart(part)}” is now part ${to + 1}.`);
      },
      controlId(to, direction),
    );
  }

  function remove(part: Part, at: number): void {
    focusAfter(
      () => {
        changeDeck(id, (latest) => withoutPart(latest, findPart(latest, part, at)));
        if (opened >= at) open(opened === at ? -1 : opened - 1);
      },
      controlId(at, 'open'),
    );
  }

  function reword({ title = '', notes }: Words, field: keyof Words): void {
    changeDeck(
      id,
      (latest) => ({ ...latest, ...(field === 'title' ? { title } : { notes }) }),
      field,
    );
  }

  return (
    <div className={styles.column}>
      <DeckActions id={id} deck={deck} />
      <div className={styles.fields}>
        <WordFields
          of="Deck"
          notesLabel="Words on the title slide"
          words={deck}
          onChange={reword}
        />
      </div>

      <h2 id="parts">Parts</h2>
      <ol className={styles.cards} aria-labelledby="parts">
        {deck.parts.map((part, at) => (
          <PartCard
            key={at}
            part={part}
            at={at}
            isLast={at === deck.parts.length - 1}
            isOpen={at === opened}
            onToggle={() => focusAfter(() => open(at === opened ? -1 : at), controlId(at, 'open'))}
            onMove={(direction) => move(at, direction)}
            onRemove={() => remove(part, at)}
          >
            <PartEditor
              id={id}
              deck={deck}
              at={at}
              part={part}
              onChange={(change, field) =>
                changeDeck(
                  id,
                  (latest) => withPart(latest, findPart(latest, part, at), change),
                  field && `${at} ${field}`,
                )
              }
            />
          </PartCard>
        ))}
      </ol>
      <p className="visually-hidden" role="status">
        {announcement}
      </p>
      <div className={styles.actions}>
        <AddPart id={id} onAdded={(at) => focusAfter(() => open(at), controlId(at, 'open'))} />
      </div>
      <p className={styles.hint}>
        To add a run that you have prepared, or a real server, open it in{' '}
        <SiteLink href="/playground/">the playground</SiteLink> and choose <b>More → Add to deck</b>
        .
      </p>
    </div>
  );
}
