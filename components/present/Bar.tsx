import { ArrowLeft, ArrowRight, Maximize, NotebookText } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { Select } from '@/components/ui/Select';
import type { Shown } from './create-clicker';
import { MoreMenu } from './MoreMenu';
import { labelOf, type Presentation } from './presentation';
import styles from './Presenter.module.css';
import { wordCount } from './shown-words';
import { StopLink } from './StopLink';
import type { Command } from './use-presenter-keys';

interface BarProps {
  presentation: Presentation;
  shown: Shown;
  showsNotes: boolean;
  onCommand: (command: Command) => void;
  onPart: (part: number) => void;
  onPickFile: () => void;
}

/** For the presenter, not for the room. */
export function Bar(props: BarProps): ReactNode {
  const { presentation, shown, showsNotes, onCommand, onPart, onPickFile } = props;
  const { title, parts, source, exit } = presentation;

  const button = (command: Command, label: string, key: string, icon: ReactNode): ReactNode => (
    <Button
      data-repeats
      variant="quiet"
      aria-label={label}
      aria-pressed={command === 'notes' ? showsNotes : undefined}
      title={`${label} (${key})`}
      onClick={() => onCommand(command)}
    >
      {icon}
    </Button>
  );

  return (
    <div className={styles.bar} role="group" aria-label="Presenter controls">
      {parts.length > 1 ? (
        <Select
          // A lesson's own parts are stretches of its text.
          aria-label={source ? 'Part' : 'Scenario'}
          value={shown.place.part}
          onChange={({ target }) => onPart(Number(target.value))}
        >
          {parts.map((part, at) => (
            <option key={at} value={at}>
              {source ? '' : `${title}, `}
              {labelOf(part, presentation)}
            </option>
          ))}
        </Select>
      ) : (
        <b>{title}</b>
      )}
      <span className={styles.count}>{wordCount(shown)}</span>
      {button('previous', 'Back', '←', <ArrowLeft aria-hidden />)}
      {button('next', 'Step', '→', <ArrowRight aria-hidden />)}
      {button('notes', 'Notes', 'N', <NotebookText aria-hidden />)}
      {document.fullscreenEnabled &&
        button('fullScreen', 'Full screen', 'F', <Maximize aria-hidden />)}
      <MoreMenu source={source} onPickFile={onPickFile} />
      <StopLink exit={exit} view={shown.run?.view} />
    </div>
  );
}
