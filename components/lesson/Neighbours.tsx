import { ArrowLeft, ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { isInCourse } from '@/components/site/course';
import { SiteLink } from '@/components/ui/SiteLink';
import type { Lesson } from '@/lessons/lesson';
import styles from './Neighbours.module.css';

interface NeighboursProps {
  of: Lesson;
  among: readonly Lesson[];
}

/** The ways on from the end of a lesson. After the last one comes the review. */
export function Neighbours({ of: lesson, among: lessons }: NeighboursProps): ReactNode {
  const previous = lessons.findLast(({ number }) => number < lesson.number);
  const next = lessons.find(({ number }) => number > lesson.number);

  return (
    <nav className={styles.neighbours} aria-label="Previous and next">
      {previous && (
        <SiteLink href={`/lessons/${previous.slug}/`} rel="prev">
          <small>
            <ArrowLeft size="1em" aria-hidden /> Previous: lesson {previous.number}
          </small>{' '}
          {previous.title}
        </SiteLink>
      )}
      <SiteLink href={next ? `/lessons/${next.slug}/` : '/progress/'} rel="next">
        <small>
          {captionOf(next)} <ArrowRight size="1em" aria-hidden />
        </small>{' '}
        {next?.title ?? 'See your progress, and review what you missed'}
      </SiteLink>
    </nav>
  );
}

function captionOf(next: Lesson | undefined): string {
  if (!next) return 'Next';
  return isInCourse(next) ? `Next: lesson ${next.number}` : 'Next: going further';
}
