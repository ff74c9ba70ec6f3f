import { useState, type ReactNode } from 'react';
import type { LessonSummary } from '@/components/progress/overview/summarize-lesson';
import { InlineText } from '@/components/ui/InlineText';
import { Select } from '@/components/ui/Select';
import { lessonsBegun, type PersonRow } from './class-table';
import { OpenButtons, type OnOpen } from './OpenButtons';
import styles from './Tables.module.css';

const finishedBy = ({ lessons }: PersonRow): number =>
  lessons.reduce((sum, { finished }) => sum + finished, 0);

/** The rows come by name, and a tie keeps that order. */
const ORDERS: Record<string, (a: PersonRow, b: PersonRow) => number> = {
  'By name': () => 0,
  'Most stuck first': (a, b) => b.stuck.length - a.stuck.length,
  'Least finished first': (a, b) => finishedBy(a) - finishedBy(b),
};

export function PeopleTable({
  people,
  onOpen,
}: {
  people: PersonRow[];
  onOpen: OnOpen;
}): ReactNode {
  const [query, setQuery] = useState('');
  const [order, setOrder] = useState('By name');
  const shown = people
    .filter(({ name }) => withoutAccents(name).includes(withoutAccents(query.trim())))
    .sort(ORDERS[order]);
  const lessons = lessonsBegun(people);

  return (
    <>
      <div className={styles.filters}>
        <input
          type="search"
          aria-label="Find a person"
          placeholder="Find a person"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <Select aria-label="Order" value={order} onChange={({ target }) => setOrder(target.value)}>
          {Object.keys(ORDERS).map((name) => (
            <option key={name}>{name}</option>
          ))}
        </Select>
        <p className={styles.wide}>Under each lesson: the activities finished.</p>
      </div>
      <table className={styles.table} aria-label="People">
        <thead>
          <tr>
            <th scope="col" className={styles.person}>
              Person
            </th>
            {lessons.map((lesson) => (
              <th key={lesson.slug} scope="col" className={styles.lesson} title={lesson.title}>
                <small>Lesson</small> {lesson.number}
              </th>
            ))}
            <th scope="col">Stuck on</th>
          </tr>
        </thead>
        <tbody>
          {shown.map((person) => (
            <Row key={person.file.id} person={person} lessons={lessons} onOpen={onOpen} />
          ))}
        </tbody>
      </table>
      <p role="status" className={styles.nothing}>
        {shown.length === 0 && 'Nobody has that name.'}
      </p>
    </>
  );
}

function withoutAccents(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

interface RowProps {
  person: PersonRow;
  lessons: LessonSummary['lesson'][];
  onOpen: OnOpen;
}

function Row({ person, lessons, onOpen }: RowProps): ReactNode {
  const summaries = person.lessons.filter(({ lesson }) => lessons.includes(lesson));
  return (
    <tr>
      <th scope="row">
        <button type="button" className={styles.link} onClick={() => onOpen(person)}>
          {person.name}
        </button>
        <small className={styles.narrow}>{finishedBy(person)} finished</small>
      </th>
      {summaries.map((summary) => (
        <LessonCell
          key={summary.lesson.slug}
          summary={summary}
          isStuck={person.stuck.some(({ lesson }) => lesson === summary.lesson.number)}
        />
      ))}
      <td>
        <OpenButtons
          limit={2}
          items={person.stuck.map(({ key, lesson, title }) => ({
            label: (
              <>
                <small>{lesson} ·</small> <InlineText>{title}</InlineText>
              </>
            ),
            onClick: () => onOpen(person, key),
          }))}
        />
      </td>
    </tr>
  );
}

function LessonCell({ summary, isStuck }: { summary: LessonSummary; isStuck: boolean }): ReactNode {
  const { finished, standings, isStarted, isFinished } = summary;
  const state = isStuck ? 'stuck' : isFinished ? 'finished' : undefined;
  return (
    <td className={styles.lesson}>
      <span data-state={state}>
        {isStarted || isStuck ? `${finished}/${standings.length}` : '–'}
      </span>
    </td>
  );
}
