import type { ReactNode } from 'react';
import panel from '@/components/ui/Panel.module.css';
import { narrate } from '@/playground/analysis/explain/narrate';
import { contentsAt } from '@/playground/analysis/present/contents-at';
import { markableNames } from '@/playground/analysis/present/marks';
import type { PlayedPart } from '@/playground/files/deck/play-part';
import { MOST, type Slide } from '@/playground/files/deck/schema';
import styles from './Decks.module.css';
import { QuestionFields } from './QuestionFields';
import { WordFields } from './WordFields';

interface SlideEditorProps {
  played: PlayedPart;
  position: number;
  slide: Slide;
  /** `field` names a text that is being typed. */
  onChange: (fields: Partial<Slide>, field?: string) => void;
}

export function SlideEditor({ played, position, slide, onChange }: SlideEditorProps): ReactNode {
  const { title, text } = narrate({ ...played, cursor: position + 1 });
  const { mark = [], show, question } = slide;
  const names = [...new Set([...markableNames(played.trace, position), ...mark])];
  const isWordsAlone = show !== 'who-sees-what' && !contentsAt(played.trace, position);

  function toggleMark(name: string): void {
    const marked = mark.includes(name) ? mark.filter((each) => each !== name) : [...mark, name];
    onChange({ mark: marked.length > 0 ? marked : undefined });
  }

  return (
    <div className={styles.slideEditor}>
      <WordFields
        of="Slide"
        notesLabel={isWordsAlone ? 'Words on the slide' : undefined}
        words={slide}
        standIns={{ title, notes: text }}
        onChange={onChange}
      />
      {names.length > 0 && show !== 'who-sees-what' && (
        <details className={styles.marks}>
          <summary>
            Marked fields <small>{mark.join(', ') || 'The playground chooses.'}</small>
          </summary>
          <div role="group" aria-label="Marked fields">
            {names.map((name) => (
              <label key={name} className={panel.check}>
                <input
                  type="checkbox"
                  checked={mark.includes(name)}
                  disabled={mark.length >= MOST.marks && !mark.includes(name)}
                  onChange={() => toggleMark(name)}
                />
                <code>{name}</code>
              </label>
            ))}
          </div>
        </details>
      )}
      <label className={panel.check}>
        <input
          type="checkbox"
          checked={show === 'who-sees-what'}
          onChange={({ target }) =>
            onChange({ show: target.checked ? 'who-sees-what' : undefined })
          }
        />
        Show who sees what, in place of the message
      </label>
      <QuestionFields
        question={question}
        onChange={(changed) => onChange({ question: changed }, 'question')}
      />
    </div>
  );
}
