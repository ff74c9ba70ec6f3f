'use client';

import { ChevronDown } from 'lucide-react';
import { useId, type ReactNode, type ToggleEvent } from 'react';
import { StateIcon } from '@/components/progress/overview/StateIcon';
import type { State } from '@/components/progress/overview/summarize-lesson';
import { useSummaries } from '@/components/progress/overview/use-summaries';
import { useProgress } from '@/components/progress/progress-store';
import { placeInCourse } from '@/components/site/course';
import { InlineText } from '@/components/ui/InlineText';
import { SiteLink } from '@/components/ui/SiteLink';
import type { Outline, Section } from '@/lessons/lesson';
import styles from './OutlineBar.module.css';
import { minutesFor, partsOf } from './parts';
import { stateOfSection } from './section-states';
import { useReading } from './use-reading';

/** Stays above a lesson's text, says where the reader is, and opens into the whole outline. */
export function OutlineBar({ lesson }: { lesson: Outline }): ReactNode {
  const id = useId();
  const heading = useReading(lesson.slug);
  const [summary] = useSummaries([lesson]);
  const read = useProgress().progress.read?.[lesson.slug] ?? [];
  if (!summary) return null;

  const { sections } = lesson;
  const parts = partsOf(lesson);
  const stateOf = (section: Section): State => stateOfSection(section, summary, read);
  const open = sections.filter((section) => stateOf(section) !== 'done');
  const current = sections.find((section) => section.heading === heading);
  const left = open.filter(
    (each) => !current || sections.indexOf(each) >= sections.indexOf(current),
  );
  // At the end of the lesson, what comes next is the first section that was skipped.
  const next = [...left, ...open].find((section) => section !== current);
  const currentPart = parts.find((part) => current && part.sections.includes(current));

  return (
    <nav className={styles.bar} aria-label="In this lesson" data-outline>
      <button type="button" className={styles.toggle} popoverTarget={id}>
        {currentPart && (
          <span className={styles.part}>
            Part {currentPart.number} of {parts.length}
          </span>
        )}{' '}
        <b>
          <InlineText>{current?.title ?? 'Outline'}</InlineText>
        </b>{' '}
        <ChevronDown size={15} aria-hidden />
        <span className={styles.left}>{describeRest(left, open)}</span>
      </button>
      <div className={styles.track} aria-hidden>
        {sections.map((section) => (
          <span
            key={section.heading}
            style={{ flexGrow: section.minutes }}
            data-state={section === current ? 'current' : stateOf(section)}
            data-starts-part={parts.some(({ from }) => from === section.heading) || undefined}
          />
        ))}
      </div>

      <div id={id} popover="auto" className={styles.outline} onToggle={revealCurrent}>
        <p className={styles.caption}>
          <span>{placeInCourse(lesson)}</span>{' '}
          <span>
            {sections.length - open.length} of {sections.length} sections done
          </span>
        </p>
        {parts.map((part) => (
          <div key={part.from}>
            <p className={styles.partTitle}>
              <b>
                Part {part.number}: {part.title}
              </b>{' '}
              <span>{minutesFor(part.sections)} min</span>
            </p>
            <ol aria-label={part.title}>
              {part.sections.map((section) => (
                <Entry
                  key={section.heading}
                  section={section}
                  state={stateOf(section)}
                  isCurrent={section === current}
                  isNext={section === next}
                  onFollow={() => document.getElementById(id)?.hidePopover()}
                />
              ))}
            </ol>
          </div>
        ))}
      </div>
    </nav>
  );
}

function describeRest(left: Section[], open: Section[]): string {
  if (left.length > 0) return `${minutesFor(left)} min left`;
  return open.length > 0 ? `${minutesFor(open)} min skipped` : 'All done';
}

function revealCurrent({ currentTarget: outline }: ToggleEvent<HTMLElement>): void {
  const entry = outline.querySelector<HTMLElement>('[aria-current]');
  outline.scrollTop = entry ? entry.offsetTop - outline.clientHeight / 2 : 0;
}

interface EntryProps {
  section: Section;
  state: State;
  isCurrent: boolean;
  isNext: boolean;
  onFollow: () => void;
}

function Entry({ section, state, isCurrent, isNext, onFollow }: EntryProps): ReactNode {
  return (
    <li>
      <SiteLink
        href={`#${section.heading}`}
        className={styles.entry}
        aria-current={isCurrent ? 'location' : undefined}
        data-subsection={section.isSubsection || undefined}
        onNavigate={onFollow}
      >
        <StateIcon state={state} />
        <span>
          <InlineText>{section.title}</InlineText>
        </span>
        {state !== 'not-started' && <span className="visually-hidden">{`: ${state}`}</span>}{' '}
        {isCurrent && <small>You are here</small>}
        {isNext && <small>Next</small>}
      </SiteLink>
    </li>
  );
}
