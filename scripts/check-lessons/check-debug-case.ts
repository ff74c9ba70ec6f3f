import { readFile } from 'node:fs/promises';
import * as z from 'zod';
import { applyEdits } from '../../lessons/apply-edits';
import { debugFileSchema, type DebugFileName } from '../../lessons/schema';
import { parseJson } from '../../playground/protocol/json';
import { messageOf } from '../../playground/trace/message-of';
import { authorizationServerSchema } from '../../playground/trace/scenario';
import type { LessonData } from './lesson-data';

const SETTINGS: [DebugFileName, z.ZodType][] = [
  ['env.json', z.record(z.string(), z.string())],
  ['authorization-server.json', authorizationServerSchema.strict()],
];

/** Checks that a debugging case's folder makes a run, and that its fix applies. */
export async function checkDebugCase(data: LessonData, folder: string): Promise<void> {
  const file = `${folder}/case.ts`;
  if (!data.has(file)) data.report(file, 'Is missing');
  const loaded = await data.load(file, debugFileSchema);
  if (!loaded) return;

  const { run, fix } = loaded;
  const has = (name: DebugFileName): boolean => data.has(`${folder}/${name}`);
  const read = (name: DebugFileName): Promise<string> =>
    readFile(data.pathTo(`${folder}/${name}`), 'utf8');

  if (has('server.ts') === (run.sample !== undefined)) {
    data.report(file, 'run.sample: Name a sample or write server.ts, and not both');
  }
  if (has('client.ts') === (run.prompt !== undefined)) {
    data.report(file, 'run.prompt: Give a prompt or write client.ts, and not both');
  }
  for (const [name, schema] of SETTINGS.filter(([each]) => has(each))) {
    const [issue] = schema.safeParse(parseJson(await read(name))).error?.issues ?? [];
    if (issue) data.report(`${folder}/${name}`, issue.message);
  }

  if (!has(fix.file)) {
    data.report(file, `fix.file: The folder has no ${fix.file}`);
    return;
  }
  try {
    applyEdits(await read(fix.file), fix.edits);
  } catch (error) {
    data.report(file, `fix.edits: ${messageOf(error)}`);
  }
}
