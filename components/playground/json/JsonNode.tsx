import { ChevronRight } from 'lucide-react';
import { useState, type CSSProperties, type ReactNode } from 'react';
import { explainField } from '@/playground/analysis/explain/fields';
import type { Entry } from '@/playground/analysis/explain/fields/entry';
import { count } from '@/playground/analysis/explain/phrasing';
import { escapeJson } from '@/playground/protocol/escapes';
import { shorten } from '@/playground/protocol/shorten';
import { LongText, ShowMore } from '../LongText';
import { useSettings } from '../settings';
import { Explained } from './Explained';
import styles from './JsonView.module.css';

const CHILDREN_AT_ONCE = 50;

interface JsonNodeProps {
  value: unknown;
  path: readonly string[];
  /** Absent for the root, and for an item of a list. */
  name?: string;
  isMessage: boolean;
  fields?: readonly Entry[];
  isLast: boolean;
  /** Present when comparing. Its `value` is undefined if this field is new. */
  before?: { value: unknown };
  foldsAt: number;
  isNarrow?: boolean;
  startsFolded?: boolean;
}

export function JsonNode(props: JsonNodeProps): ReactNode {
  const { value, isLast, before } = props;
  if (typeof value === 'object' && value !== null && inlineText(props) === undefined) {
    return <Branch {...props} value={value} />;
  }

  const was = before?.value === undefined ? undefined : JSON.stringify(before.value);
  const change =
    before && (was === undefined ? 'added' : was !== JSON.stringify(value) && 'changed');
  return (
    <Line path={props.path} change={change || undefined}>
      <Key {...props} />
      {typeof value === 'string' ? (
        <span className={styles.string}>
          &quot;
          <LongText text={value} format={escapeJson} />
          &quot;
        </span>
      ) : (
        <span className={typeof value === 'object' && value ? styles.key : styles.literal}>
          {inlineText(props) ?? JSON.stringify(value)}
        </span>
      )}
      {!isLast && ','}
      {change === 'changed' && <span className={styles.aside}> was {shorten(was ?? '', 40)}</span>}
    </Line>
  );
}

function Branch(props: JsonNodeProps & { value: object }): ReactNode {
  const { value, path, name, isMessage, isLast, before } = props;
  const differs = before && JSON.stringify(before.value) !== JSON.stringify(value);
  const [isOpen, setOpen] = useState(
    Boolean(differs) ||
      !(
        props.startsFolded ||
        (isMessage && name === '_meta' && !useSettings.getState().unfoldsMeta)
      ),
  );
  const [shown, setShown] = useState(CHILDREN_AT_ONCE);

  const isList = Array.isArray(value);
  const [opening, closing] = isList ? '[]' : '{}';
  const ending = `${closing ?? ''}${isLast ? '' : ','}`;
  const entries = Object.entries(value as Record<string, unknown>);
  const change = before && before.value === undefined ? 'added' : undefined;
  const earlier = new Map(
    typeof before?.value === 'object' ? Object.entries(before.value ?? {}) : [],
  );
  const removed = [...earlier.keys()].filter((key) => !Object.hasOwn(value, key));

  return (
    <>
      <Line path={path} change={change}>
        {path.length > 0 && (
          <button
            type="button"
            className={styles.toggle}
            aria-expanded={isOpen}
            aria-label={`Contents of ${shorten(path.at(-1) ?? '', 40)}`}
            onClick={() => setOpen(!isOpen)}
          >
            <ChevronRight size={13} aria-hidden />
          </button>
        )}
        <Key {...props} />
        {opening}
        {!isOpen && (
          <>
            <span className={styles.summary} onClick={() => setOpen(true)}>
              {foldedSummary(value)}
            </span>
            {ending}
          </>
        )}
      </Line>
      {isOpen && (
        <>
          {entries.slice(0, shown).map(([key, child], position) => (
            <JsonNode
              key={key}
              value={child}
              path={[...path, key]}
              name={isList ? undefined : key}
              isMessage={isMessage}
              fields={props.fields}
              isLast={position === entries.length - 1}
              before={before && { value: earlier.get(key) }}
              foldsAt={props.foldsAt}
              isNarrow={props.isNarrow}
              startsFolded={
                path.length + 1 >= props.foldsAt || (entries.length > 10 && position > 0)
              }
            />
          ))}
          {removed.slice(0, shown).map((key) => (
            <Line key={key} path={[...path, key]} change="removed">
              <del>&quot;{shorten(key)}&quot;</del>
            </Line>
          ))}
          {entries.length > shown && (
            <Line path={[...path, '']}>
              <ShowMore
                left={entries.length - shown}
                noun="item"
                onClick={() => setShown(shown + 4 * CHILDREN_AT_ONCE)}
              />
            </Line>
          )}
          <Line path={path} change={change}>
            {ending}
          </Line>
        </>
      )}
    </>
  );
}

interface LineProps {
  path: readonly string[];
  change?: 'added' | 'changed' | 'removed';
  children: ReactNode;
}

function Line({ path, change, children }: LineProps): ReactNode {
  return (
    <div
      className={styles.line}
      style={{ '--depth': Math.min(path.length, 12) } as CSSProperties}
      data-change={change}
    >
      {children}
    </div>
  );
}

function Key({ name, path, isMessage, fields }: JsonNodeProps): ReactNode {
  if (name === undefined) return null;
  return (
    <>
      <span className={styles.key}>
        &quot;
        <Explained explanation={isMessage ? explainField(path, fields) : undefined}>
          {shorten(escapeJson(name), 200)}
        </Explained>
        &quot;
      </span>
      {': '}
    </>
  );
}

const LONGEST_INLINE = 56;

/** A short, flat object or list as one line, unless it has a field that needs explaining. */
function inlineText(props: JsonNodeProps): string | undefined {
  const { value, path, isMessage, fields, isNarrow } = props;
  if (typeof value !== 'object' || value === null) return undefined;
  const keys = Object.keys(value);
  if (keys.length === 0) return JSON.stringify(value);
  if (isNarrow || keys.length > 8 || path.at(-1) === '_meta') return undefined;
  if (isMessage && keys.some((key) => explainField([...path, key], fields))) return undefined;

  const isSmall = (child: unknown): boolean =>
    typeof child === 'string' ? child.length < LONGEST_INLINE : typeof child !== 'object' || !child;
  if (!Object.values(value).every(isSmall)) return undefined;

  const text = JSON.stringify(value, null, 1).replace(/\n */g, ' ');
  return text.length <= LONGEST_INLINE ? text.replace(/^\[ (.*) \]$/, '[$1]') : undefined;
}

/** What stands between the brackets of a folded object or list. */
function foldedSummary(value: object): string {
  if (Array.isArray(value)) return count(value.length, 'item');
  if ('name' in value && typeof value.name === 'string') return shorten(value.name, 50);
  const names = Object.keys(value)
    .slice(0, 6)
    .map((key) => key.replace(/^.*\//, ''));
  return shorten(names.join(', '), 64);
}
