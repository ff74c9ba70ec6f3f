import compiled from '../generated/compiled';
import type { ServerSpec } from '../scenarios/scenario';

/** Samples are compiled with the site, so the compiler loads only for other code. */
export async function codeOf({ source, sample = '' }: ServerSpec): Promise<string> {
  if (source !== undefined) return compileToRun(source, 'server');
  const load = compiled.get(sample);
  if (!load) throw new Error(`There is no sample server named "${sample}".`);
  return (await load()).default;
}

export async function compileToRun(source: string, kind: 'server' | 'client'): Promise<string> {
  const { compile, TARGETS } = await import('../sandbox/compile');
  try {
    return compile(source, TARGETS[kind]);
  } catch (error) {
    // Such a file fails when it is started, as it would under Node.
    const message = error instanceof Error ? error.message : String(error);
    return `console.error(${JSON.stringify(message)}); process.exit(1);`;
  }
}
