import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Form } from '@/components/ui/Form';
import { factsOf } from '@/playground/review/export/report';
import type { ReviewFinding } from '@/playground/review/finding';
import type { DecisionInput } from '@/playground/review/record/decide';
import { quoteName, type ReviewSource, type Standing } from '@/playground/review/record/standings';
import type { Review } from '@/playground/review/review-servers';
import { spellOut, spellOutLine } from '@/playground/review/spell-out';
import { AddTools } from './AddTools';
import { DecisionForm } from './DecisionForm';
import { Changes, Findings, Revealed } from './Findings';
import { FirstFew } from './FirstFew';
import { saveDecision } from './record-store';
import { replaceSubject, type Item } from './under-review';
import styles from './Review.module.css';

interface ServerReviewProps {
  item: Item;
  source: ReviewSource;
  review: Review;
  index: number;
  findings: readonly ReviewFinding[];
  standing: Standing;
}

export function ServerReview({
  item,
  source,
  review,
  index,
  findings,
  standing,
}: ServerReviewProps): ReactNode {
  const [{ subject }, server] = [item, review.servers[index]];
  if (!server) return null;
  const { entry, isGuess } = standing;
  const id = `server-${index + 1}`;

  const rename = (name: string): void =>
    replaceSubject(item.id, { ...subject, name, nameFrom: 'user' });

  const save = (decided: DecisionInput): void => {
    saveDecision(review, source, { ...decided, only: server.label });
    // The user has said which server it is, and need not be asked again.
    if (decided.replaces && server.nameFrom === 'guess') rename(decided.replaces);
  };

  return (
    <section aria-labelledby={id} className={styles.server}>
      <h2 id={id}>{spellOutLine(server.label) || 'With no name'}</h2>
      {server.isDisabled && (
        <p className={styles.off}>
          <b>The config switches it off.</b> Its findings hold once it is switched on.
        </p>
      )}
      {(!server.launch || ['guess', 'user'].includes(server.nameFrom)) && (
        <RenameForm key={server.name} name={server.name} onRename={rename} />
      )}
      <dl className={styles.facts}>
        {factsOf(server).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd dir="ltr">
              <Revealed>{value}</Revealed>
            </dd>
          </div>
        ))}
      </dl>
      {server.gaps.map((gap) => (
        <p key={gap} className={styles.faint}>
          {spellOutLine(gap)}
        </p>
      ))}
      <div className={styles.extras}>
        {server.declarations && (
          <Reading
            summary="Read its declarations"
            label="Declarations"
            text={() => JSON.stringify(server.declarations, null, 2)}
          />
        )}
        {server.guidance.length > 0 && (
          <details>
            <summary>Read its files</summary>
            <div className={styles.files}>
              <FirstFew of={server.guidance} noun="file">
                {(shown) =>
                  shown.map(({ place, text }, at) => (
                    <Reading
                      key={at}
                      summary={spellOutLine(place)}
                      label={spellOutLine(place)}
                      text={() => text}
                    />
                  ))
                }
              </FirstFew>
            </div>
          </details>
        )}
        {server.launch && <AddTools subject={subject} id={item.id} />}
      </div>

      {standing.status === 'changed' && (
        <div className={styles.changed}>
          <h3>
            {entry && isGuess
              ? `How it differs from ${quoteName(entry.name)} in your decisions`
              : 'Changed since your decision'}
          </h3>
          <Changes changes={standing.changes} />
        </div>
      )}
      <Findings findings={findings} />
      <DecisionForm
        id={item.id}
        standing={standing}
        isNamedByUser={server.nameFrom === 'user'}
        onDecide={save}
      />
    </section>
  );
}

interface ReadingProps {
  summary: string;
  label: string;
  text: () => string;
}

/** The checks know only some patterns, so the whole text is there to be read. */
function Reading({ summary, label, text }: ReadingProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && (
        <pre className={styles.declared} dir="ltr" role="group" aria-label={label} tabIndex={0}>
          <Revealed>{spellOut(text())}</Revealed>
        </pre>
      )}
    </details>
  );
}

interface RenameFormProps {
  name: string;
  onRename: (name: string) => void;
}

/** A list of tools, or a command, does not say what its server is called. */
function RenameForm({ name, onRename }: RenameFormProps): ReactNode {
  const [typed, setTyped] = useState(name);
  return (
    <Form className={`${styles.row} ${styles.rename}`} onSubmit={() => onRename(typed.trim())}>
      <label>
        Name
        <input
          value={typed}
          required
          pattern=".*\S.*"
          spellCheck={false}
          onChange={({ target }) => setTyped(target.value)}
        />
      </label>
      <Button type="submit" size="small">
        Rename
      </Button>
      <span className={styles.faint}>A decision is kept, and found again, under this name.</span>
    </Form>
  );
}
