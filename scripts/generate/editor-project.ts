import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { FILE_KINDS } from '../../playground/engine/sandbox/file-kinds';

const PACKAGES = Object.values(FILE_KINDS)
  .flatMap(({ packages, extensionPackages }) => [...packages, ...extensionPackages])
  .filter((name) => !name.startsWith('@playground/'));

const COMPILER_OPTIONS: ts.CompilerOptions = {
  strict: true,
  target: ts.ScriptTarget.ESNext,
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  // Even a file with no import may use top-level `await`, and shares no names with other files.
  moduleDetection: ts.ModuleDetectionKind.Force,
  lib: ['esnext', 'webworker', 'webworker.iterable', 'webworker.asynciterable'].map(
    (name) => `lib.${name}.d.ts`,
  ),
  types: [],
  skipLibCheck: true,
  allowNonTsExtensions: true,
};

/** What playground/engine/sandbox/inside/process.ts adds to a web worker's globals. */
const SANDBOX_GLOBALS = `
/** The parts of Node's \`process\` that the sandbox offers. */
declare const process: {
  env: Record<string, string | undefined>;
  /** The program and its file. There are never any arguments. */
  argv: string[];
  /** The listener is never called: no signal reaches the sandbox. */
  on(event: string, listener: (...values: any[]) => void): typeof process;
  once(event: string, listener: (...values: any[]) => void): typeof process;
  /** Stops the program. */
  exit(code?: number): never;
  /** Under stdio, this stream belongs to the protocol. */
  stdout: { write(chunk: string | Uint8Array): void };
  /** The place for logs. */
  stderr: { write(chunk: string | Uint8Array): void };
};
`;

interface EditorProject {
  compilerOptions: ts.CompilerOptions;
  files: { filePath: string; content: string }[];
}

/** The TypeScript project around a learner's file: its settings, and every declaration it can reach. */
export function editorProject(root: string): EditorProject {
  const declarations = findDeclarations(root);
  // A package's manifest says which of its declarations an import means.
  const manifests = declarations.map((file) =>
    file.replace(/^(node_modules\/(@[^/]+\/)?[^/]+)\/.*/, '$1/package.json'),
  );
  const files = [...declarations, ...new Set(manifests)].map((file) => ({
    filePath: `file:///${file}`,
    content: readFileSync(join(root, file), 'utf8'),
  }));

  return {
    compilerOptions: COMPILER_OPTIONS,
    files: [
      ...files,
      {
        filePath: 'file:///node_modules/@playground/client/index.d.ts',
        content: readFileSync(join(root, 'playground/engine/sandbox/client-context.ts'), 'utf8'),
      },
      { filePath: 'file:///sandbox.d.ts', content: SANDBOX_GLOBALS },
    ],
  };
}

function findDeclarations(root: string): string[] {
  const options = { ...COMPILER_OPTIONS, lib: [], preserveSymlinks: true };
  const entries = PACKAGES.map((name) => {
    const { resolvedModule } = ts.resolveModuleName(name, join(root, 'server.ts'), options, ts.sys);
    if (!resolvedModule) throw new Error(`"${name}" is not installed. Run "npm install".`);
    return resolvedModule.resolvedFileName;
  });

  return (
    ts
      .createProgram(entries, options)
      .getSourceFiles()
      .map(({ fileName }) => fileName.slice(fileName.lastIndexOf('node_modules/')))
      // Node's own types would promise globals that the sandbox lacks.
      .filter((file) => /^node_modules\/(@modelcontextprotocol|zod)\//.test(file))
  );
}
