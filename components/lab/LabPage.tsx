'use client';

import { useDeferredValue, type ReactNode } from 'react';
import { PlaygroundPage } from '@/components/playground/PlaygroundPage';
import { Loading } from '@/components/ui/Placeholder';
import { Lab } from './Lab';

export function LabPage(): ReactNode {
  // A deferred render goes in slices, and between them the sandbox can be started.
  const isDue = useDeferredValue(true, false);
  return isDue ? <PlaygroundPage Playground={Lab} /> : <Loading what="the playground" />;
}
