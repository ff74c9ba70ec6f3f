import type { RunOptions } from '../engine/run/run';
import { createNodeIsolate } from '../engine/sandbox/node-isolate';
import { CONTENT } from '.';

/** Runs the samples under Node, for the build and the tests. */
export const IN_NODE: RunOptions = {
  createIsolate: createNodeIsolate,
  content: CONTENT,
  loadScreen: async () => (await import('../engine/host/extensions/apps/node-screen')).nodeScreen,
};
