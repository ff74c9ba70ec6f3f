'use client';

import { onDemand } from '@/components/ui/on-demand';

export const LazyInvestigation = onDemand(
  'the case',
  async () => (await import('./Investigation')).Investigation,
);
