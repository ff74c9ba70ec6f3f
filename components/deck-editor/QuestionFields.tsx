import { useState, type ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import panel from '@/components/ui/Panel.module.css';
import { MOST, type Question } from '@/playground/files/deck/schema';
import styles from './Decks.module.css';
import { TextField } from './TextField';

type Option = NonNullable<Question['options']>[number];

interface QuestionFieldsProps {
  question: Question | undefined;
  onChange: (question: Question | undefined) => void;
}

/** One field, until there is a question in it. After the last option is always room for another. */
export function QuestionFields({ question, onChange }: QuestionFieldsProps): ReactNode {
  const [isRemoving, setRemoving] = useState(false);
  const options = question?.options ?? [];

  function remove(): void {
    if (options.length > 0 || question?.explanation) setRemoving(true);
    else onChange(undefined);
  }

  function setOption(at: number, ...option: Option[]): void {
    const changed = options.toSpliced(at, 1, ...option);
    if (question) onChange({ ...question, options: changed.length > 0 ? changed : undefined });
  }

  return (
    <>
      <TextField
        label="Question for the room"
        saved={question?.prompt}
        most={MOST.prompt}
        placeholder="None. It would be asked after this slide."
        onSave={(prompt) => onChange({ ...question, prompt })}
        onEmpty={remove}
      />
      {question && (
        <>
          {[...options, undefined].slice(0, MOST.options).map((option, at) => (
            <div key={at} className={styles.option}>
              <TextField
                label={`Option ${at + 1}`}
                saved={option?.text}
                most={MOST.option}
                placeholder={at === 0 ? 'With none, it is an open question.' : undefined}
                onSave={(text) => setOption(at, { ...option, text })}
                onEmpty={() => setOption(at)}
              />
              <label className={panel.check}>
                <input
                  type="checkbox"
                  aria-label={`Option ${at + 1} is right`}
                  checked={option?.right ?? false}
                  disabled={!option}
                  onChange={({ target }) =>
                    option && setOption(at, { ...option, right: target.checked || undefined })
                  }
                />
                Right
              </label>
            </div>
          ))}
          <TextField
            label="Explanation, shown with the answer"
            saved={question.explanation}
            most={MOST.notes}
            isLong
            onSave={(text) => onChange({ ...question, explanation: text || undefined })}
          />
          <div>
            <Button size="small" onClick={() => setRemoving(true)}>
              Remove the question
            </Button>
          </div>
        </>
      )}
      {isRemoving && (
        <Dialog
          title="Remove the question?"
          action={{ label: 'Remove', onConfirm: () => onChange(undefined) }}
          onClose={() => setRemoving(false)}
        >
          <p>Its options and its explanation go too.</p>
        </Dialog>
      )}
    </>
  );
}
