import { ArrowLeft, ArrowRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { StorageNotice } from '@/components/progress/StorageNotice';
import { SiteLink } from '@/components/ui/SiteLink';
import type { ListedDebugCase } from '@/lessons/list-debug-cases';
import type { RecordedDebugCase } from '@/lessons/record-debug-case';
import article from '../Article.module.css';
import { LessonLayout } from '../LessonLayout';
import neighbours from '../Neighbours.module.css';
import { addressOfCase } from './address-of-case';
import { DebugCard } from './DebugCard';

interface CasePageProps {
  file: RecordedDebugCase;
  among: ListedDebugCase[];
}

/** One debugging case by itself, for somebody who was sent its address. */
export function CasePage({ file, among }: CasePageProps): ReactNode {
  const index = among.findIndex(({ id }) => id === file.id);
  const [own, next] = among.slice(index);

  return (
    <LessonLayout textTitle="Case">
      <article className={article.article}>
        <header>
          <p className={article.eyebrow}>
            Debugging case {index + 1} of {among.length}
          </p>
          <h1>{file.title}</h1>
        </header>
        <StorageNotice />
        <DebugCard key={file.id} file={file} isAlone />
        <nav className={neighbours.neighbours} aria-label="The lesson, and the next case">
          {own && (
            <SiteLink href={`/lessons/${own.lesson.slug}/#${own.heading}`} rel="prev">
              <small>
                <ArrowLeft size="1em" aria-hidden /> From the lesson
              </small>{' '}
              {own.lesson.title}
            </SiteLink>
          )}
          {next && (
            <SiteLink href={addressOfCase(next.id)} rel="next">
              <small>
                Next case <ArrowRight size="1em" aria-hidden />
              </small>{' '}
              {next.title}
            </SiteLink>
          )}
        </nav>
      </article>
    </LessonLayout>
  );
}
