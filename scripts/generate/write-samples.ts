import { readFile, readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { CASE_PREFIX } from '../../playground/cases/case-server';
import { SERVER_TARGET, compile } from '../../playground/sandbox/compile';
import { writeModule, writeValue } from './write-module';

const FOLDERS = { 'playground/servers': '', 'playground/cases/servers': CASE_PREFIX };

/**
 * Writes all the samples' sources as one module, and each one's code apart, since a run needs few.
 * Returns all of that code.
 */
export async function writeSamples(root: string): Promise<string> {
  let allCode = '';
  const sources: Record<string, string> = {};
  for (const [folder, prefix] of Object.entries(FOLDERS)) {
    const files = (await readdir(join(root, folder))).filter((file) => /^[\w-]+\.ts$/.test(file));
    for (const file of files) {
      const name = prefix + basename(file, '.ts');
      const source = (sources[name] = await readFile(join(root, folder, file), 'utf8'));
      const code = compile(source, { ...SERVER_TARGET, fileName: `${folder}/${file}` });
      await writeValue(`code/${name}`, 'string', code);
      allCode += code;
    }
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
