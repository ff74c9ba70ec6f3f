'use client';

import { onDemand } from '@/components/ui/on-demand';

/** One job, measured with each strategy on an API whose size the reader chooses. */
export const ScaleMeter = onDemand('the meter', async () => (await import('./Slider')).Slider);
