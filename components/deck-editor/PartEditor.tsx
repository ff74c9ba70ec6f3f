import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { IN_BROWSER } from '@/components/playground/in-browser';
import { Notice } from '@/components/ui/Notice';
import { Problem } from '@/components/ui/Problem';
import { sourceOf } from '@/playground/files/deck/edit-deck';
import { problemsOfPart } from '@/playground/files/deck/place-slides';
import { hasSteps, playPart, type PlayedPart } from '@/playground/files/deck/play-part';
import type { Deck, Part } from '@/playground/files/deck/schema';
import { messageOf } from '@/playground/trace/message-of';
import styles from './Decks.module.css';
import { PresentLink } from './PresentLink';
import { StepList } from './StepList';
import { WordFields } from './WordFields';

interface PartEditorProps {
  id: string;
  deck: Deck;
  at: number;
  part: Part;
  /** `field` names a text that is being typed. */
  onChange: (change: (part: Part) => Part, field?: string) => void;
}

export function PartEditor({ id, deck, at, part, onChange }: PartEditorProps): ReactNode {
  const { played, failure } = usePlayed(part);
  const problems = played ? problemsOfPart(deck, at, played.trace) : [];
  const standIns = played && { title: played.scenario.title, notes: played.scenario.summary };

  return (
    <div className={styles.partEditor}>
      <WordFields
        of="Part"
        notesLabel={hasSteps(part) ? 'Words on its opening slide' : 'Words on its slide'}
        words={part}
        standIns={standIns}
        onChange={(words, field) => onChange((latest) => ({ ...latest, ...words }), field)}
      />
      <Problem>{failure && `Its run could not be made. ${failure}`}</Problem>
      {hasSteps(part) && !played && !failure && <p className={styles.hint}>Making its run…</p>}
      {problems.length > 0 && <Notice tone="caution">{problems.slice(0, 5).join(' ')}</Notice>}
      {played && <StepList part={part} played={played} onChange={onChange} />}
      <div>
        <PresentLink id={id} part={at + 1}>
          Present from here
        </PresentLink>
      </div>
    </div>
  );
}

/** A part's whole run, which is made again only if its source changes, and not for its words. */
function usePlayed(part: Part): { played?: PlayedPart; failure?: string } {
  const source = sourceOf(part);
  const [made, setMade] = useState<{ source: string; played?: PlayedPart; failure?: string }>();
  const play = useEffectEvent(() => (hasSteps(part) ? playPart(part, IN_BROWSER) : undefined));

  useEffect(() => {
    let isCurrent = true;
    play()?.then(
      (played) => isCurrent && setMade({ source, played }),
      (error: unknown) => isCurrent && setMade({ source, failure: messageOf(error) }),
    );
    return () => void (isCurrent = false);
  }, [source]);

  return made?.source === source ? made : {};
}
