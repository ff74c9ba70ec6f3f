import type { RunOptions } from '../engine/run/run';
import { loadNodeRuntime } from '../engine/sandbox/node-isolate';
import { CONTENT } from '.';

/** Runs the samples under Node, for the build and the tests. */
export const IN_NODE: RunOptions = {
  loadRuntime: loadNodeRuntime,
  content: CONTENT,
  loadScreen: async () => (await import('../engine/host/extensions/apps/node-screen')).nodeScreen,
};
