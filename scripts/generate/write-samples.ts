import { readFile, readdir } from 'node:fs/promises';
import { join, sep } from 'node:path';
import { CASE_PREFIX } from '../../playground/content/cases/case';
import { compile } from '../../playground/engine/sandbox/compile';
import { SERVER_FILE } from '../../playground/engine/sandbox/file-kinds';
import { needsExtensions } from '../../playground/engine/sandbox/runtimes';
import { writeModule, writeValue } from './write-module';

const CONTENT = 'playground/content';
const SAMPLE = /^samples\/([\w-]+)\/server\.ts$/;
const CASE = /^cases\/([\w-]+)\/server\.ts$/;

/**
 * Writes all the samples' sources as one module, and each one's code apart, since a run needs few.
 * Returns all the code that the samples' own runtime has to run.
 */
export async function writeSamples(root: string): Promise<string> {
  let allCode = '';
  const sources: Record<string, string> = {};
  for (const found of (await readdir(join(root, CONTENT), { recursive: true })).sort()) {
    const file = found.replaceAll(sep, '/');
    if (!SAMPLE.test(file) && !CASE.test(file)) continue;
    const name = file.replace(SAMPLE, '$1').replace(CASE, `${CASE_PREFIX}$1`);
    const source = (sources[name] = await readFile(join(root, CONTENT, file), 'utf8'));
    const code = compile(source, { ...SERVER_FILE, fileName: `${CONTENT}/${file}` });
    await writeValue(`code/${name}`, 'string', code);
    if (!needsExtensions(code)) allCode += code;
  }

  const loaders = Object.keys(sources).map((name) => `['${name}', () => import('./code/${name}')]`);
  await writeValue('sources', 'Record<string, string>', sources);
  await writeModule(
    'compiled',
    'Map<string, () => Promise<{ default: string }>>',
    `new Map([${loaders.join(',\n')}])`,
  );
  return allCode;
}
