import { sitePath } from '@/components/ui/site-url';
import { loadBrowserRuntime } from '@/playground/engine/sandbox/browser-isolate';
import type { LoadRuntime } from '@/playground/engine/sandbox/isolate';
import type { Runtime } from '@/playground/engine/sandbox/runtimes';
import RUNTIME_PATHS from '@/playground/generated/runtime-paths';

export const loadRuntime: LoadRuntime = (runtime) =>
  loadBrowserRuntime(sitePath(RUNTIME_PATHS[runtime]));

/** Starts a sandbox ahead of its run. If that fails, the run tries again, and says so. */
export function prepareSandbox(runtime: Runtime): Promise<unknown> {
  return loadRuntime(runtime).catch(() => undefined);
}
