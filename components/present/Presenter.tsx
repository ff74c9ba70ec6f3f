'use client';

import { useEffect, useState, type ReactNode } from 'react';
import { dismissNotice, notify, notifyOfProblem } from '@/components/playground/notice';
import { onDemand } from '@/components/ui/on-demand';
import { Loading } from '@/components/ui/Placeholder';
import { readAddress, type Course, type Opening } from './read-address';
import { Slides } from './Slides';
import { useVisit } from './use-visit';

const Handout = onDemand('the handout', async () => (await import('./handout/Handout')).Handout);
const Speaker = onDemand('the notes', async () => (await import('./speaker/Speaker')).Speaker);

/** Presents what the address names, and starts afresh whenever that is something else. */
export function Presenter(course: Course): ReactNode {
  const visit = useVisit();
  if (visit === undefined) return <Loading what="the slides" />;
  const view = new URLSearchParams(location.search).get('view');
  if (view === 'speaker') return <Speaker key={visit} visit={visit} />;
  return <Visit key={visit} visit={visit} course={course} isHandout={view === 'handout'} />;
}

interface VisitProps {
  visit: string;
  course: Course;
  isHandout: boolean;
}

function Visit({ visit, isHandout, ...props }: VisitProps): ReactNode {
  const [course] = useState(props.course);
  const [opening, setOpening] = useState<Opening>();

  useEffect(() => {
    let isCurrent = true;
    void readAddress(course).then((read) => {
      if (!isCurrent) return;
      if (read.problem) notifyOfProblem(read.problem);
      else if (read.remark) notify(read.remark);
      // It names the bookmark, and the handout's file.
      document.title = `${read.presentation.title} · Building with MCP`;
      setOpening(read);
    });
    return () => {
      isCurrent = false;
      dismissNotice();
    };
  }, [course]);

  if (!opening) return <Loading what="the slides" />;
  return isHandout ? <Handout {...opening} /> : <Slides {...opening} visit={visit} />;
}
