import { Copy, Plus } from 'lucide-react';
import type { ReactNode } from 'react';
import { titleOfDeck, type Decks } from '@/components/decks/decks';
import { addDeck } from '@/components/decks/saved-decks';
import { Button } from '@/components/ui/Button';
import { FileButton } from '@/components/ui/FileButton';
import { SiteLink } from '@/components/ui/SiteLink';
import { count } from '@/playground/analysis/explain/phrasing';
import { emptyDeck } from '@/playground/files/deck/edit-deck';
import { TALK, TALK_ID } from '@/playground/files/deck/talk';
import { showDeck } from './addresses';
import styles from './Decks.module.css';
import { PresentLink } from './PresentLink';

interface DeckListProps {
  decks: Decks['decks'];
  onFile: (file: File) => void;
}

export function DeckList({ decks, onFile }: DeckListProps): ReactNode {
  const saved = Object.entries(decks).reverse();

  return (
    <div className={styles.column}>
      <div className={styles.actions}>
        <Button variant="primary" onClick={() => showDeck(addDeck(emptyDeck('My workshop')))}>
          <Plus aria-hidden /> New deck
        </Button>
        <FileButton onFile={onFile}>Import</FileButton>
      </div>
      {saved.length > 0 && (
        <ul id="data" className={styles.cards} aria-label="Your decks">
          {saved.map(([id, deck]) => (
            <li key={id} className={styles.deck}>
              <span className={styles.name}>
                <SiteLink href={`/decks/?deck=${id}`}>{titleOfDeck(deck)}</SiteLink>
                <small>{count(deck.parts.length, 'part')}</small>
              </span>
              <PresentLink id={id}>Present</PresentLink>
            </li>
          ))}
        </ul>
      )}

      <h2>An example to copy</h2>
      <div className={styles.cards}>
        <div className={styles.deck}>
          <span className={styles.name}>
            <b>{TALK.title}</b>
            <small>Our talk, in {count(TALK.parts.length, 'part')}</small>
          </span>
          <Button size="small" onClick={() => showDeck(addDeck(TALK))}>
            <Copy aria-hidden /> Copy and edit
          </Button>
          <PresentLink id={TALK_ID}>Present</PresentLink>
        </div>
      </div>
      <p className={styles.hint}>
        Every lesson has slides too: choose <b>Present</b> above its title. For a room with no
        network, <SiteLink href="/progress/#offline">save the site for offline</SiteLink>.
      </p>
    </div>
  );
}
