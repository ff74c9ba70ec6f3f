import { useId, useState, type ReactNode } from 'react';
import panel from '@/components/ui/Panel.module.css';
import { isMasked } from '@/playground/secrets/labels';
import styles from './Decks.module.css';

interface TextFieldProps {
  label: string;
  saved: string | undefined;
  most: number;
  /** What is shown while it is empty. */
  placeholder?: string;
  isLong?: boolean;
  onSave: (text: string) => void;
  /** For a text that cannot be empty. It is told when the field is left so, and nothing is saved. */
  onEmpty?: () => void;
}

/** Saves at every key. What is saved is masked, so the field keeps its own text until it is left. */
export function TextField(props: TextFieldProps): ReactNode {
  const { label, saved = '', most, placeholder, isLong, onSave, onEmpty } = props;
  const id = useId();
  const [typed, setTyped] = useState<string>();
  const text = typed ?? saved;
  const Box = isLong ? 'textarea' : 'input';

  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <Box
        id={id}
        className={panel.input}
        value={text}
        placeholder={placeholder}
        maxLength={most}
        autoComplete="off"
        onChange={({ target: { value } }) => {
          setTyped(value);
          if (value !== '' || !onEmpty) onSave(value);
        }}
        onBlur={() => {
          setTyped(undefined);
          if (typed === '') onEmpty?.();
        }}
      />
      <small role="status">
        {isMasked(saved) && 'What looks like a secret is not saved. A label takes its place. '}
        {text.length >= most && `That is the limit of ${most.toLocaleString('en')} characters.`}
      </small>
    </div>
  );
}
