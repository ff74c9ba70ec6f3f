import { prepareSandbox } from '@/components/sandbox/load-runtime';
import { onDemand } from '@/components/ui/on-demand';

export const LazyPlayground = onDemand('the playground', async () => {
  void prepareSandbox('sample');
  return (await import('./Playground')).Playground;
});
