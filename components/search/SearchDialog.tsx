import { Search as SearchIcon, X } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { SiteLink } from '@/components/ui/SiteLink';
import { sitePath } from '@/components/ui/site-url';
import { shorten } from '@/playground/protocol/shorten';
import { announceHitFollowed } from './on-hit-followed';
import type { Find, Hit, Piece } from './search-index';
import styles from './SearchDialog.module.css';
import hitStyles from './SearchHit.module.css';
import { unfoldWhenShown } from './unfold';

interface SearchDialogProps {
  /** Absent until the index has loaded. */
  find?: Find;
  problem?: string;
  onClose: () => void;
}

export function SearchDialog({ find, problem, onClose }: SearchDialogProps): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [query, setQuery] = useState('');
  const [active, setActive] = useState(0);
  const hits = useMemo(() => find?.(query) ?? [], [find, query]);
  useEffect(() => dialog.current?.showModal(), []);

  const close = (): void => dialog.current?.close();

  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing || hits.length === 0) return;
    if (event.key === 'Enter') {
      document.getElementById(idOf(active))?.click();
    } else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      const next = (active + (event.key === 'ArrowDown' ? 1 : hits.length - 1)) % hits.length;
      setActive(next);
      document.getElementById(idOf(next))?.scrollIntoView({ block: 'nearest' });
    } else {
      return;
    }
    event.preventDefault();
  }

  function status(): string {
    if (problem) return `Search could not be loaded: ${problem}. Close it and try again.`;
    if (query.trim() === '') return 'Try a word or a method such as tools/call, or paste an error.';
    if (!find) return 'Loading…';
    if (hits.length === 0) return `Nothing in the course matches “${shorten(query.trim())}”.`;
    return hits.length === 1 ? '1 result' : `${hits.length} results`;
  }

  return (
    <dialog
      ref={dialog}
      className={styles.dialog}
      aria-label="Search"
      onClose={onClose}
      // Its contents fill the dialog, so a click on the element itself is on the backdrop.
      onClick={({ target, currentTarget }) => target === currentTarget && close()}
    >
      <div className={styles.field}>
        <SearchIcon size={18} aria-hidden />
        <input
          role="combobox"
          aria-label="Search the lessons, glossary and reference"
          aria-controls="search-hits"
          aria-expanded={hits.length > 0}
          aria-activedescendant={hits.length > 0 ? idOf(active) : undefined}
          placeholder="Search the course"
          autoComplete="off"
          autoCapitalize="off"
          spellCheck={false}
          enterKeyHint="go"
          maxLength={10_000}
          value={query}
          onChange={({ target }) => {
            setQuery(target.value);
            setActive(0);
          }}
          onKeyDown={onKeyDown}
        />
        <Button variant="quiet" size="small" aria-label="Close" onClick={close}>
          <X aria-hidden />
        </Button>
      </div>
      <p className={styles.status} role="status">
        {status()}
      </p>
      <div
        key={query}
        id="search-hits"
        className={styles.hits}
        role="listbox"
        aria-label="Results"
        hidden={hits.length === 0}
      >
        {hits.map((hit, position) => (
          <SearchHit
            key={hit.href}
            id={idOf(position)}
            hit={hit}
            isActive={position === active}
            onPoint={() => setActive(position)}
            onFollow={close}
          />
        ))}
      </div>
    </dialog>
  );
}

function idOf(position: number): string {
  return `search-hit-${position}`;
}

interface SearchHitProps {
  id: string;
  hit: Hit;
  isActive: boolean;
  onPoint: () => void;
  onFollow: () => void;
}

function SearchHit({ id, hit, isActive, onPoint, onFollow }: SearchHitProps): ReactNode {
  return (
    <SiteLink
      id={id}
      className={hitStyles.hit}
      href={hit.href}
      role="option"
      aria-selected={isActive}
      tabIndex={-1}
      onPointerMove={onPoint}
      onNavigate={() => {
        announceHitFollowed();
        unfoldWhenShown(sitePath(hit.href), hit.words);
        onFollow();
      }}
    >
      <b>{marked(hit.title)}</b> <small>{hit.page}</small> <span>{marked(hit.excerpt)}</span>
    </SiteLink>
  );
}

function marked(pieces: Piece[]): ReactNode {
  return pieces.map(({ text, isMatch }, position) =>
    isMatch ? <mark key={position}>{text}</mark> : text,
  );
}
