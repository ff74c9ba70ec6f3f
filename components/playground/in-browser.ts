import { loadRuntime } from '@/components/sandbox/load-runtime';
import { CONTENT } from '@/playground/content';
import type { RunOptions } from '@/playground/engine/run/run';

/** Runs the samples, and edited code, in the page's sandbox. */
export const IN_BROWSER: RunOptions = {
  loadRuntime,
  content: CONTENT,
  loadScreen: async () => (await import('./extensions/apps/page-screen')).pageScreen,
};
