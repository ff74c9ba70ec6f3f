import type { MDXComponents } from 'mdx/types';
import type { ComponentType, ReactNode } from 'react';
import { Case } from '@/app/lessons/[slug]/Case';
import { DebugCase } from '@/app/lessons/[slug]/DebugCase';
import { Excerpt } from '@/app/lessons/[slug]/Excerpt';
import { Exercise } from '@/app/lessons/[slug]/Exercise';
import { ProjectFile } from '@/app/lessons/[slug]/ProjectFile';
import { Callout } from '@/components/lesson/Callout';
import { Checklist } from '@/components/lesson/Checklist';
import { Checkpoint } from '@/components/lesson/checkpoint/Checkpoint';
import { Recorded, RecordedHeaders } from '@/components/lesson/Figures';
import { InLanguage } from '@/components/lesson/InLanguage';
import { LessonLink } from '@/components/lesson/LessonLink';
import { Picture } from '@/components/lesson/pictures/Picture';
import { Predict } from '@/components/lesson/Predict';
import { Role } from '@/components/lesson/Role';
import { ScaleMeter } from '@/components/lesson/scale/ScaleMeter';
import { Sort } from '@/components/lesson/sort/Sort';
import { Step, Steps } from '@/components/lesson/Steps';
import { Term } from '@/components/lesson/Term';
import { Try } from '@/components/lesson/Try';
import { Boundary } from '@/components/ui/Boundary';
import { glossaryEntry } from '@/lessons/glossary';

function GlossaryTerm({ is, children }: { is: string; children: ReactNode }): ReactNode {
  return <Term entry={glossaryEntry(is)}>{children}</Term>;
}

/** If it cannot be drawn, the text around it can still be read. */
function contained<Props extends object>(
  what: string,
  Part: ComponentType<Props>,
): ComponentType<Props> {
  return function Contained(props: Props): ReactNode {
    return (
      <Boundary what={what}>
        <Part {...props} />
      </Boundary>
    );
  };
}

/** What a lesson may use without importing it. */
export function useMDXComponents(): MDXComponents {
  return {
    a: LessonLink,
    Callout,
    Case: contained('this case', Case),
    Checklist,
    Checkpoint: contained('this checkpoint', Checkpoint),
    DebugCase: contained('this case', DebugCase),
    Excerpt,
    Exercise: contained('this exercise', Exercise),
    InLanguage,
    Picture,
    Predict: contained('this prediction', Predict),
    ProjectFile,
    Recorded,
    RecordedHeaders,
    Role,
    ScaleMeter,
    Sort: contained('these cards', Sort),
    Step,
    Steps,
    Term: GlossaryTerm,
    Try,
  };
}
