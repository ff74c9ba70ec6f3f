import { CONTENT } from '@/playground/content';
import type { RunOptions } from '@/playground/engine/run/run';
import { createBrowserIsolate } from '@/playground/engine/sandbox/browser-isolate';

/** Runs the samples, and edited code, in the page's sandbox. */
export const IN_BROWSER: RunOptions = {
  createIsolate: createBrowserIsolate,
  content: CONTENT,
  loadScreen: async () => (await import('./extensions/apps/page-screen')).pageScreen,
};
