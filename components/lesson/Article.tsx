import type { ReactNode } from 'react';
import { StorageNotice } from '@/components/progress/StorageNotice';
import { placeInCourse } from '@/components/site/course';
import { SiteLink } from '@/components/ui/SiteLink';
import type { Outline } from '@/lessons/lesson';
import styles from './Article.module.css';
import { minutesFor } from './outline/parts';

export function Article({ lesson, children }: { lesson: Outline; children: ReactNode }): ReactNode {
  return (
    <article className={styles.article}>
      <header>
        <p className={styles.eyebrow}>
          {placeInCourse(lesson)} · about {minutesFor(lesson.sections)} minutes
          <span className={styles.present} data-unsearchable>
            {' · '}
            <SiteLink href={`/present/?lesson=${lesson.slug}`}>Present</SiteLink>
          </span>
        </p>
        <h1>{lesson.title}</h1>
      </header>
      <StorageNotice />
      {children}
    </article>
  );
}
