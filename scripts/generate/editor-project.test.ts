import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, it } from 'vitest';
import { EXERCISES } from '../../lessons/testing/exercises';
import { CLIENT_FILE, SERVER_FILE } from '../../playground/engine/sandbox/file-kinds';
import { STARTING_FILES } from '../../playground/engine/sandbox/testing/starting-files';
import sources from '../../playground/generated/sources';
import { editorProject } from './editor-project';

const project = editorProject(join(import.meta.dirname, '../..'));
const files = new Map(project.files.map(({ filePath, content }) => [filePath, content]));
const FILE = 'file:///server.ts';

// Like Monaco's worker, this sees the project's files and TypeScript's libraries, and no disk.
const read = (name: string) =>
  files.get(name) ?? (/\/lib\.[\w.]+\.d\.ts$/.test(name) ? ts.sys.readFile(name) : undefined);
const service = ts.createLanguageService({
  getCompilationSettings: () => project.compilerOptions,
  getScriptFileNames: () => [...files.keys()],
  getScriptVersion: (name) => files.get(name) ?? '',
  getScriptSnapshot: (name) => ts.ScriptSnapshot.fromString(read(name) ?? ''),
  getCurrentDirectory: () => '',
  getDefaultLibFileName: ts.getDefaultLibFilePath,
  fileExists: (name) => read(name) !== undefined,
  readFile: read,
});

function errorsIn(source: string) {
  files.set(FILE, source);
  return [...service.getSyntacticDiagnostics(FILE), ...service.getSemanticDiagnostics(FILE)].map(
    ({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'),
  );
}

describe('the editor’s project', () => {
  it.each(Object.entries(sources))('finds no error in the sample %s', (_, source) => {
    expect(errorsIn(source)).toEqual([]);
  });

  it.each(Object.entries(STARTING_FILES))('finds no error in a file with %s', (_, source) => {
    expect(errorsIn(source)).toEqual([]);
  });

  it.each(EXERCISES)('finds no error in the exercise $id', ({ starter, solution }) => {
    expect([...errorsIn(starter), ...errorsIn(solution)]).toEqual([]);
  });

  const packages = [SERVER_FILE, CLIENT_FILE].flatMap((kind) => [
    ...kind.packages,
    ...kind.extensionPackages,
  ]);
  it.each([...new Set(packages)])('knows %s', (name) => {
    expect(errorsIn(`import { missing } from '${name}';`)).toEqual([
      expect.stringContaining("has no exported member 'missing'"),
    ]);
  });

  it('infers a tool’s arguments from its schema', () => {
    const source = `
      import { McpServer } from '@modelcontextprotocol/server';
      import * as z from 'zod';
      new McpServer({ name: 'a', version: '1' }).registerTool(
        'shout',
        { inputSchema: z.object({ count: z.number() }) },
        ({ count }) => ({ content: [{ type: 'text', text: count.toUpperCase() }] }),
      );`;
    expect(errorsIn(source)).toEqual(["Property 'toUpperCase' does not exist on type 'number'."]);
  });

  it('offers the sandbox’s globals and top-level await', () => {
    const source = `
      await crypto.subtle.digest('SHA-256', new TextEncoder().encode(process.env.KEY));
      console.error([...new Headers()]);
      process.stdout.write('out');
      process.stderr.write('err');
      process.exit(1);`;
    expect(errorsIn(source)).toEqual([]);
  });

  it.each(['document.title', 'Buffer.from("")', 'process.cwd()'])('refuses %s', (source) => {
    expect(errorsIn(source)).toHaveLength(1);
  });
});
