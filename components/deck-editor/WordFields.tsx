import type { ReactNode } from 'react';
import { MOST } from '@/playground/files/deck/schema';
import { TextField } from './TextField';

export interface Words {
  title?: string;
  notes?: string;
}

interface WordFieldsProps {
  /** Whose they are, as in “Part”. */
  of: string;
  /** Names the notes where they are the slide itself, which the room sees even with notes hidden. */
  notesLabel?: string;
  words: Words;
  /** What a slide shows where there are none. */
  standIns?: Words;
  /** `field` names the one that has changed. An empty one is undefined. */
  onChange: (words: Words, field: keyof Words) => void;
}

export function WordFields(props: WordFieldsProps): ReactNode {
  const { of, notesLabel = `${of} notes`, words, standIns, onChange } = props;
  return (['title', 'notes'] as const).map((field) => (
    <TextField
      key={field}
      label={field === 'title' ? `${of} title` : notesLabel}
      saved={words[field]}
      most={MOST[field]}
      placeholder={standIns?.[field]}
      isLong={field === 'notes'}
      onSave={(text) => onChange({ [field]: text || undefined }, field)}
    />
  ));
}
