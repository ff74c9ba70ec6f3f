import { createHash } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Runtime } from '../../playground/engine/sandbox/runtimes';
import { bundleRuntime } from './bundle-runtime';
import { writeValue } from './write-module';

/**
 * Writes each runtime to public/runtimes/, under a name that changes with its contents.
 * `samples` is all the code that the samples' own runtime has to run.
 */
export async function writeRuntimes(root: string, samples: string): Promise<void> {
  const inside = join(root, 'playground/engine/sandbox/inside');
  const [server, client] = [join(inside, 'main.ts'), join(inside, 'client/main.ts')];
  const runtimes: Record<Runtime, Promise<string>> = {
    sample: bundleRuntime(server, { onlyFor: samples }),
    server: bundleRuntime(server),
    client: bundleRuntime(client),
    'extended-server': bundleRuntime(server, { hasExtensions: true }),
    'extended-client': bundleRuntime(client, { hasExtensions: true }),
  };

  const folder = join(root, 'public/runtimes');
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder);
  const paths: Record<string, string> = {};
  for (const [name, bundling] of Object.entries(runtimes)) {
    const code = await bundling;
    const file = `${name}-${createHash('sha256').update(code).digest('hex').slice(0, 12)}.js`;
    await writeFile(join(folder, file), code);
    paths[name] = `/runtimes/${file}`;
  }
  const names = Object.keys(runtimes).map((name) => `'${name}'`);
  await writeValue('runtime-paths', `Record<${names.join(' | ')}, string>`, paths);
}
