import { useLayoutEffect, useRef, useState, type ReactNode, type UIEvent } from 'react';
import { flushSync } from 'react-dom';
import { LongText } from '@/components/playground/LongText';
import type { RunProps } from '@/components/playground/player-props';
import { Button } from '@/components/ui/Button';
import { CopyButton } from '@/components/ui/CopyButton';
import { shownName } from '@/playground/analysis/explain/shown-name';
import type { Query } from '@/playground/analysis/explain/trace-search';
import {
  fitsQuery,
  logOf,
  textOf,
  toneOf,
  type LogEntry,
} from '@/playground/analysis/history/server-log';
import type { View } from '@/playground/engine/player/view';
import { escapeRegExp } from '@/playground/protocol/escapes';
import { shorten } from '@/playground/protocol/shorten';
import styles from './LogView.module.css';

/** Entries differ in height, so a long log is drawn a page at a time. */
const PAGE = 200;
/** Characters of one entry that are shown at once: more than a deep traceback has. */
const WHOLE = 20_000;
/** Pixels from the end within which the reader is taken to be following it. */
const NEAR_END = 24;

interface LogViewProps extends RunProps {
  query?: Query;
  onSelect: () => void;
}

/** All that the servers have logged. Give it a new `key` with another query. */
export function LogView({ player, view, query, onSelect }: LogViewProps): ReactNode {
  const all = logOf(view.trace);
  const entries = query ? all.filter((entry) => fitsQuery(entry, query)) : all;

  // While the reader is not at the end, the page stays as it is, however much more comes.
  const [fixedEnd, fixEnd] = useState<number>();
  const end = Math.min(fixedEnd ?? Infinity, entries.length);
  const start = Math.max(0, end - PAGE);

  const scroller = useRef<HTMLDivElement>(null);
  const isFollowing = fixedEnd === undefined;
  useLayoutEffect(() => {
    if (isFollowing) scroller.current?.scrollTo(0, scroller.current.scrollHeight);
  }, [isFollowing, view.length]);

  function onScroll({ currentTarget: box }: UIEvent): void {
    const isAtEnd = box.scrollHeight - box.scrollTop - box.clientHeight < NEAR_END;
    fixEnd(isAtEnd && end === entries.length ? undefined : end);
  }

  function turnTo(newEnd: number): void {
    flushSync(() => fixEnd(Math.max(PAGE, newEnd)));
    scroller.current?.scrollTo(0, newEnd < end ? scroller.current.scrollHeight : 0);
  }

  const total = all.length.toLocaleString('en');
  return (
    <section className={styles.logs} aria-label="Logs">
      <div className={styles.bar}>
        <span>
          {query && `${entries.length.toLocaleString('en')} of `}
          {total} {all.length === 1 ? 'entry' : 'entries'}
        </span>
        {end < entries.length && (
          <Button variant="quiet" size="small" onClick={() => fixEnd(undefined)}>
            Go to the end
          </Button>
        )}
        {entries.length > 0 && (
          <CopyButton text={() => entries.map((entry) => lineOf(view, entry)).join('\n')}>
            Copy the log
          </CopyButton>
        )}
      </div>
      <div
        ref={scroller}
        className={styles.scroller}
        role="log"
        aria-label="Log entries"
        aria-live="off"
        tabIndex={0}
        onScroll={onScroll}
      >
        {all.length === 0 && (
          <p className={styles.empty}>
            Nothing has been logged. What a server’s process writes to stderr appears here, and so
            do log notifications.
          </p>
        )}
        {start > 0 && (
          <Button className={styles.turn} size="small" data-repeats onClick={() => turnTo(start)}>
            Earlier ({start.toLocaleString('en')})
          </Button>
        )}
        {entries.slice(start, end).map((entry, at) => (
          <Entry
            key={start + at}
            view={view}
            entry={entry}
            wanted={query?.text.trim() ?? ''}
            onSelect={() => {
              void player.seek(entry.position + 1);
              onSelect();
            }}
          />
        ))}
        {end < entries.length && (
          <Button
            className={styles.turn}
            size="small"
            data-repeats
            onClick={() => turnTo(end + PAGE)}
          >
            Later ({(entries.length - end).toLocaleString('en')})
          </Button>
        )}
      </div>
    </section>
  );
}

interface EntryProps {
  view: View;
  entry: LogEntry;
  wanted: string;
  onSelect: () => void;
}

function Entry({ view, entry, wanted, onSelect }: EntryProps): ReactNode {
  const { source, level, position } = entry;
  return (
    <div
      className={styles.entry}
      data-source={source}
      data-tone={toneOf(entry)}
      aria-current={position === view.cursor - 1 || undefined}
    >
      <button type="button" tabIndex={-1} title="Show its step" onClick={onSelect}>
        {level && <b>{shorten(level, 12)}</b>} {originOf(view, entry)}
      </button>
      <div className={styles.text}>
        <LongText
          text={view.trace.hide(textOf(entry))}
          firstPart={WHOLE}
          format={(text) => withMarks(text, wanted)}
        />
      </div>
    </div>
  );
}

function originOf({ trace, servers }: View, { server, source, logger }: LogEntry): string {
  const names = [
    servers.length > 1 && shownName(trace, server),
    source,
    logger && shorten(logger, 40),
  ];
  return names.filter(Boolean).join(' · ');
}

/** A printed line is copied as it is. A notification's level is not in its text. */
function lineOf({ trace, servers }: View, entry: LogEntry): string {
  const { server, source, level, logger } = entry;
  const tags = [
    servers.length > 1 && shownName(trace, server),
    source === 'notification' && level,
    logger,
  ];
  const prefix = tags.map((tag) => (tag ? `[${tag}] ` : '')).join('');
  return prefix + trace.hide(textOf(entry));
}

const MOST_MARKS = 50;

function withMarks(text: string, wanted: string): ReactNode {
  if (wanted === '') return text;
  const pattern = new RegExp(escapeRegExp(wanted), 'gi');
  const parts: ReactNode[] = [];
  let done = 0;
  for (const { 0: found, index } of text.matchAll(pattern)) {
    parts.push(text.slice(done, index), <mark key={index}>{found}</mark>);
    done = index + found.length;
    if (parts.length >= 2 * MOST_MARKS) break;
  }
  return [...parts, text.slice(done)];
}
