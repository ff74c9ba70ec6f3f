import { ArrowLeft, ArrowRight, Maximize, NotebookText, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { sharedRun } from '@/components/playground/cue';
import { holdsWork, useKeptRun } from '@/components/playground/kept-run';
import { Button } from '@/components/ui/Button';
import buttons from '@/components/ui/Button.module.css';
import { Select } from '@/components/ui/Select';
import { SiteLink } from '@/components/ui/SiteLink';
import type { Deck } from '@/lessons/lesson';
import { findScenario } from '@/playground/content/scenarios';
import type { View } from '@/playground/engine/player/view';
import { addressOf } from '@/playground/trace/step-address';
import type { Clicker } from './create-clicker';
import styles from './Presenter.module.css';
import type { Command } from './use-presenter-keys';

interface BarProps {
  view: View;
  deck: Deck | undefined;
  clicker: Clicker;
  /** The fragment of a link to the step on show. */
  place: string | undefined;
  showsNotes: boolean;
  onCommand: (command: Command) => void;
}

/** For the presenter, not for the room. */
export function Bar({ view, deck, clicker, place, showsNotes, onCommand }: BarProps): ReactNode {
  const { scenario, cursor } = view;
  const link = place ?? sharedRun();
  const { handle, presented } = useKeptRun();
  // The run that these slides were made from is still there, and a link would replace it.
  const source =
    presented && presented === sharedRun() && handle && holdsWork(handle.player)
      ? handle.player
      : undefined;
  const copy = link ? `/playground/#${link}` : addressOf({ scenario: scenario.id });
  const isDropped = view.kind === 'recording' && !link;
  const playground = source || isDropped ? '/playground/' : copy;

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
      {deck ? (
        <Select
          aria-label="Scenario"
          value={clicker.part}
          onChange={({ target }) => clicker.goToPart(Number(target.value))}
        >
          {deck.parts.map((part, at) => (
            <option key={at} value={at}>
              {deck.title}, {at + 1} of {deck.parts.length}:{' '}
              {(part.given ?? findScenario(part.scenario))?.title}
            </option>
          ))}
        </Select>
      ) : (
        <b>{scenario.title}</b>
      )}
      <span className={styles.count}>{cursor > 0 && `Step ${cursor}`}</span>
      {button('previous', 'Back', '←', <ArrowLeft aria-hidden />)}
      {button('next', 'Step', '→', <ArrowRight aria-hidden />)}
      {button('notes', 'Notes', 'N', <NotebookText aria-hidden />)}
      {document.fullscreenEnabled &&
        button('fullScreen', 'Full screen', 'F', <Maximize aria-hidden />)}
      <SiteLink
        className={buttons.button}
        data-variant="quiet"
        href={deck ? `/lessons/${deck.slug}/` : playground}
        onNavigate={() => cursor > 0 && void source?.seek(cursor)}
        aria-label="Stop presenting"
        title="Stop presenting"
      >
        <X aria-hidden />
      </SiteLink>
    </div>
  );
}
