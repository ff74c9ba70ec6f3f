import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

const GENERATED = join(import.meta.dirname, '../../playground/generated');

/** Writes a module whose default export is this expression. */
export async function writeModule(name: string, type: string, expression: string): Promise<void> {
  const file = join(GENERATED, `${name}.ts`);
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, `const value: ${type} = ${expression};\nexport default value;\n`);
}

export function writeValue(name: string, type: string, value: unknown): Promise<void> {
  return writeModule(name, type, JSON.stringify(value));
}
