import { ChevronRight, RefreshCw } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { LongText, ShowMore } from '@/components/playground/LongText';
import { Button } from '@/components/ui/Button';
import styles from '@/components/ui/ItemList.module.css';
import shared from '@/components/ui/Panel.module.css';
import { Problem } from '@/components/ui/Problem';
import { actionState } from '@/playground/analysis/explain/action-state';
import { count, duration } from '@/playground/analysis/explain/phrasing';
import type { ListMethod } from '@/playground/protocol/lists';
import { METHODS } from '@/playground/protocol/methods';
import { asString, type SentDeclaration } from '@/playground/protocol/sent';
import { shorten } from '@/playground/protocol/shorten';
import { latest, request, useKept, type Bench } from './bench';
import { ListenButton } from './ListenButton';

const AT_ONCE = 30;
const SEARCHED = ['name', 'title', 'description', 'uri', 'uriTemplate'] as const;

interface BrowserProps {
  bench: Bench;
  method: ListMethod;
  noun: string;
  /** What an item shows when it is open. */
  children: (item: SentDeclaration, id: string) => ReactNode;
}

/** Every page of one list, to search through, with one item open at a time. */
export function Browser({ bench, method, noun, children }: BrowserProps): ReactNode {
  const [search = '', setSearch] = useKept<string>([bench.server, method, 'search']);
  const [chosen, choose] = useKept<string | null>([bench.server, method, 'open']);
  const [shown, setShown] = useState(AT_ONCE);
  const { capability, key } = METHODS[method];
  const list = bench.offering.lists[method];

  if (!list) {
    const isDeclared = bench.offering.capabilities?.[capability] !== undefined;
    const reason =
      isDeclared || !bench.offering.version
        ? `No list of ${noun}s has arrived.`
        : `This server declares no ${noun}s.`;
    return <p className={shared.faint}>{reason}</p>;
  }

  const wanted = search.trim().toLowerCase();
  const items = list.items.filter(
    (item) =>
      !wanted || SEARCHED.some((field) => asString(item?.[field])?.toLowerCase().includes(wanted)),
  );
  const idOf = (item: SentDeclaration): string => asString(item?.[key]) ?? '';
  const visible = items.filter((item, index) => index < shown || idOf(item) === chosen);
  // Until the learner picks one, a short list opens at its first item.
  const openId = chosen === undefined && items.length <= 3 ? idOf(items[0]) : chosen;

  const relisting = latest(bench, method);
  const relisted = relisting && actionState(bench.view.trace, relisting);
  const isLastEvent =
    bench.view.trace.answerTo(relisting?.position ?? -1) === bench.view.length - 1;

  return (
    <section className={shared.stack} aria-label={`List of ${noun}s`}>
      <div className={shared.row}>
        <span className={shared.faint}>
          {wanted && `${items.length.toLocaleString('en')} of `}
          {count(list.items.length, noun)}
          {list.pages > 1 && `, from ${count(list.pages, 'page')}`}
        </span>
        <span className={shared.push}>
          {method !== 'resources/templates/list' && (
            <ListenButton bench={bench} capability={capability} />
          )}
          <Button variant="quiet" size="small" onClick={() => request(bench, method, {})}>
            <RefreshCw aria-hidden />
            List again
          </Button>
        </span>
      </div>
      {isLastEvent && relisted?.is === 'done' && relisted.freshFor && (
        <p className={shared.faint} role="status">
          Nothing was sent: the host’s copy is fresh for another {duration(relisted.freshFor)}.
        </p>
      )}
      {isLastEvent && relisted?.is === 'failed' && (
        <Problem>
          <LongText text={relisted.failure.text} />
        </Problem>
      )}
      {(list.items.length > 3 || search) && (
        <input
          className={shared.input}
          type="search"
          aria-label={`Search the ${noun}s`}
          placeholder={`Search the ${noun}s`}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      )}
      <ul className={styles.items}>
        {visible.map((item, index) => {
          const id = idOf(item);
          const isOpen = id === openId;
          const description = asString(item?.description);
          return (
            <li key={visible.findIndex((each) => idOf(each) === id) === index ? `id ${id}` : index}>
              <button
                type="button"
                aria-expanded={isOpen}
                onClick={() => choose(isOpen ? null : id)}
              >
                <ChevronRight size={14} aria-hidden />
                <code>{shorten(id, 120) || '(no name)'}</code>
                <span>
                  {shorten(asString(item?.title) ?? (isOpen ? '' : (description ?? '')), 120)}
                </span>
              </button>
              {isOpen && (
                <div className={`${shared.stack} ${styles.detail}`} data-open-item>
                  {description && (
                    <p className={shared.text}>
                      <LongText text={description} />
                    </p>
                  )}
                  {children(item, id)}
                </div>
              )}
            </li>
          );
        })}
      </ul>
      <ShowMore
        left={items.length - visible.length}
        noun={noun}
        onClick={() => setShown(shown + 4 * AT_ONCE)}
      />
    </section>
  );
}
