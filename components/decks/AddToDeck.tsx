import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { notifyOfProblem } from '@/components/playground/notice';
import { wordHidden } from '@/components/playground/word-hidden';
import { STORAGE_REASONS } from '@/components/storage/create-saved-store';
import { Dialog } from '@/components/ui/Dialog';
import { Notice } from '@/components/ui/Notice';
import panel from '@/components/ui/Panel.module.css';
import { Select } from '@/components/ui/Select';
import { SiteLink } from '@/components/ui/SiteLink';
import { count } from '@/playground/analysis/explain/phrasing';
import type { View } from '@/playground/engine/player/view';
import { partOf } from '@/playground/files/deck/part-of';
import { MOST } from '@/playground/files/deck/schema';
import { countHidden } from '@/playground/secrets/masked-trace';
import { messageOf } from '@/playground/trace/message-of';
import { addPart } from './add-part';
import styles from './AddToDeck.module.css';
import { deckIn, titleOfDeck } from './decks';
import { decksStore, savedDeck } from './saved-decks';

const NEW = '';
/** Whoever adds one part is likely to add the next to the same deck. */
let lastUsed: string | undefined;

export interface AddToDeckProps {
  view: View;
  onClose: () => void;
}

export function AddToDeck({ view, onClose }: AddToDeckProps): ReactNode {
  const { decks } = useStore(decksStore).data;
  const [part, setPart] = useState(() => partOf(view));
  const [hidden] = useState(() => countHidden(part));
  const [chosen, setChosen] = useState(() =>
    lastUsed && savedDeck(lastUsed) ? lastUsed : (Object.keys(decks).at(-1) ?? NEW),
  );
  const [newTitle, setNewTitle] = useState('My workshop');
  const [added, setAdded] = useState<{ id?: string }>();
  const isRecording = part.recording !== undefined;

  function add(): void {
    setAdded({});
    // The run may know a secret that does not look like one.
    const hide = (title = ''): string => view.trace.hide(title).slice(0, MOST.title);
    addPart({ ...part, title: hide(part.title) || undefined }, chosen, hide(newTitle)).then(
      ({ id }) => {
        lastUsed = id;
        setAdded({ id });
      },
      (error: unknown) => {
        notifyOfProblem(`It was not added to the deck. ${messageOf(error)}`);
        onClose();
      },
    );
  }

  function addOnEnter(event: KeyboardEvent): void {
    const isTyping = event.target instanceof HTMLInputElement && !event.nativeEvent.isComposing;
    if (event.key !== 'Enter' || !isTyping) return;
    // The same press would go on to close the dialog that comes next.
    event.preventDefault();
    add();
  }

  if (added) return <Added id={added.id} onClose={onClose} />;
  return (
    <Dialog title="Add to deck" action={{ label: 'Add', onConfirm: add }} onClose={onClose}>
      <p>
        {isRecording
          ? 'The deck gets a recording, with every message and log, and contacts no server.'
          : 'The deck gets this run, with any code that you edited and the decisions that you made.'}{' '}
        {(isRecording || hidden > 0) && wordHidden(hidden, { isRecording })}
      </p>
      <div className={styles.fields} onKeyDown={addOnEnter}>
        {Object.keys(decks).length > 0 && (
          <label className={panel.field}>
            <span>Deck</span>
            <Select value={chosen} onChange={({ target }) => setChosen(target.value)}>
              {Object.entries(decks).map(([id, deck]) => (
                <option key={id} value={id}>
                  {titleOfDeck(deck)}
                </option>
              ))}
              <option value={NEW}>Start a new deck</option>
            </Select>
          </label>
        )}
        {chosen === NEW && (
          <TitleField label="Title of the new deck" title={newTitle} onChange={setNewTitle} />
        )}
        <TitleField
          label="Title of this part"
          title={part.title ?? ''}
          onChange={(title) => setPart({ ...part, title })}
        />
      </div>
    </Dialog>
  );
}

interface TitleFieldProps {
  label: string;
  title: string;
  onChange: (title: string) => void;
}

function TitleField({ label, title, onChange }: TitleFieldProps): ReactNode {
  return (
    <label className={panel.field}>
      <span>{label}</span>
      <input
        className={panel.input}
        value={title}
        maxLength={MOST.title}
        autoComplete="off"
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}

/** With no `id` yet, the part's run is still being made. */
function Added({ id = '', onClose }: { id?: string; onClose: () => void }): ReactNode {
  const { data, problem } = useStore(decksStore);
  const deck = deckIn(data, id);
  const slides = deck?.parts.at(-1)?.slides ?? [];

  return (
    <Dialog title={deck ? 'Added to the deck' : 'Adding to the deck'} onClose={onClose}>
      <p role="status" className={styles.outcome}>
        {deck
          ? `It is part ${deck.parts.length} of “${titleOfDeck(deck)}”, with ${count(slides.length, 'slide')}.`
          : 'Choosing its slides…'}
      </p>
      {deck && (
        <p>
          <SiteLink href={`/decks/?deck=${id}&part=${deck.parts.length}`}>Edit the deck</SiteLink>{' '}
          to choose other steps, and to add notes and questions.
        </p>
      )}
      {deck && problem && (
        <Notice tone="caution">
          <strong>It is not being saved.</strong> {STORAGE_REASONS[problem]} Export the deck from
          its editor before you reload.
        </Notice>
      )}
    </Dialog>
  );
}
