import type { ReactNode } from 'react';
import { StorageNotice } from '@/components/progress/StorageNotice';
import { FURTHER, isInCourse } from '@/components/site/course';
import { SiteLink } from '@/components/ui/SiteLink';
import { SpecLink } from '@/components/ui/SpecLink';
import { LESSON_GROUPS } from '@/playground/content/scenarios';
import { PROTOCOL_VERSION } from '@/playground/protocol/revisions';
import type { CourseProps } from './Entrance';
import { Hero } from './Hero';
import styles from './Home.module.css';
import { LessonCards } from './LessonCards';
import columns from './ScenarioLists.module.css';

export function Home({ first, lessons }: CourseProps): ReactNode {
  return (
    <main id="content" className={styles.home}>
      <Hero first={first} lessons={lessons} />

      <section id="lessons" className={styles.section}>
        <h2>The course</h2>
        <p>
          For programmers who have called a model API, and for those who knew MCP when it had a
          handshake. <SiteLink href="/progress/">Your progress</SiteLink> is kept in this browser.
        </p>
        <StorageNotice />
        <LessonCards lessons={lessons.filter(isInCourse)} />
      </section>

      <section className={styles.section}>
        <h2>{FURTHER}</h2>
        <p>Take these in any order, once you have done lesson 2.</p>
        <LessonCards lessons={lessons.filter((lesson) => !isInCourse(lesson))} isBrief />
      </section>

      <section className={styles.section}>
        <h2>The playground</h2>
        <p>
          Step through any scenario of the lessons, on a local or a remote server, both simulated.
          Or <SiteLink href="/playground/?scenario=lab">try a sample server by hand</SiteLink>, edit
          its code, and break the wire.
        </p>
        <ScenarioLists />
      </section>

      <section className={styles.section}>
        <h2>Before you install a server</h2>
        <p>
          Paste a config or a list of tools, and{' '}
          <SiteLink href="/review/">review the server</SiteLink>: what it would run, what it tells
          the model, and what has changed since you approved it. Nothing leaves your browser.
        </p>
      </section>

      <section className={styles.section}>
        <h2>Teaching it</h2>
        <p>
          Give <SiteLink href="/present/?deck=talk">our one-hour talk</SiteLink>, or{' '}
          <SiteLink href="/decks/">make a deck of your own</SiteLink> from any scenario, prepared
          run or real server. Then see who is stuck, in{' '}
          <SiteLink href="/class/">the class table</SiteLink>.
        </p>
      </section>

      <p className={styles.colophon}>
        Client and servers are the official TypeScript SDK, and follow{' '}
        <SpecLink to="">revision {PROTOCOL_VERSION} of the specification</SpecLink>. The model is
        scripted. This course is not part of the MCP project.
      </p>
    </main>
  );
}

/** The guided scenarios, in a column for each lesson. */
function ScenarioLists(): ReactNode {
  const count = LESSON_GROUPS.flatMap(({ scenarios }) => scenarios).length;
  return (
    <details className={columns.fold}>
      <summary>All {count} scenarios</summary>
      <div className={columns.lists}>
        {LESSON_GROUPS.map(({ label, scenarios }) => (
          <div key={label}>
            <h3>{label}</h3>
            <ul>
              {scenarios.map(({ id, title, summary }) => (
                <li key={id}>
                  <SiteLink
                    href={`/playground/?scenario=${id}`}
                    title={summary.replaceAll('`', '')}
                  >
                    {title}
                  </SiteLink>
                </li>
              ))}
            </ul>
          </div>
        ))}
      </div>
    </details>
  );
}
