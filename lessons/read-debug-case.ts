import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Scenario } from '../playground/trace/scenario';
import { applyEdits } from './apply-edits';
import { readSource } from './excerpts/read-source';
import { DEBUG_FILES, type DebugFile, type DebugFileName } from './schema';

/** A debugging case, with the two scenarios that its folder makes. */
export interface DebugCase extends Omit<DebugFile, 'run' | 'fix'> {
  id: string;
  broken: Scenario;
  fixed: Scenario;
  fix: { summary: string; file: DebugFileName; before: string; after: string };
}

type Files = Partial<Record<DebugFileName, string>>;

/** Reads `debugging/<id>/` in a lesson's folder, while the site is built. */
export async function readDebugCase(id: string): Promise<DebugCase> {
  const lessons = join(/* turbopackIgnore: true */ process.cwd(), 'lessons');
  const has = (lesson: string, file: string): boolean =>
    existsSync(join(/* turbopackIgnore: true */ lessons, lesson, 'debugging', id, file));
  const lesson = readdirSync(lessons).find((name) => has(name, 'case.ts'));
  if (!lesson) throw new Error(`<DebugCase id="${id}">: no lesson has a folder debugging/${id}.`);

  const loaded = (await import(`./${lesson}/debugging/${id}/case.ts`)) as { default: DebugFile };
  const { run, fix, ...rest } = loaded.default;
  const files: Files = {};
  for (const name of DEBUG_FILES.filter((each) => has(lesson, each))) {
    files[name] = await readSource(`lessons/${lesson}/debugging/${id}/${name}`);
  }

  const { summary, file, edits } = fix;
  const before = files[file] ?? '';
  const after = applyEdits(before, edits);
  // With one seed, the two runs differ only in what the fix changes.
  const shared = { seed: id, notes: [] };
  return {
    ...rest,
    id,
    fix: { summary, file, before, after },
    broken: {
      ...shared,
      ...setupOf(run, files),
      id: `debug-${id}`,
      title: rest.title,
      summary: `“${rest.symptom}”`,
    },
    fixed: {
      ...shared,
      ...setupOf(run, { ...files, [file]: after }),
      id: `debug-${id}-fixed`,
      title: `Fixed: ${rest.title}`,
      summary: `${summary} ${rest.takeaway}`,
    },
  };
}

function setupOf(
  { server: name, sample, transport, prompt }: DebugFile['run'],
  files: Files,
): Pick<Scenario, 'servers' | 'transport' | 'prompt' | 'program' | 'authorizationServer'> {
  const { 'server.ts': source, 'client.ts': client } = files;
  const settingsIn = (text?: string): Record<string, string> | undefined =>
    text === undefined ? undefined : (JSON.parse(text) as Record<string, string>);

  return {
    servers: [{ name, sample, source, env: settingsIn(files['env.json']) }],
    transport,
    prompt,
    program: client === undefined ? undefined : { source: client },
    authorizationServer: settingsIn(files['authorization-server.json']),
  };
}
