import { builtinModules } from 'node:module';
import { describe, expect, it } from 'vitest';
import { compile } from './compile';
import { AS_SAVED, SDK_1_FILE } from './testing/starting-files';

describe('compile', () => {
  it.each([
    ['a missing value', 'const b = ;', 'Unexpected token'],
    ['an open string', "const b = 'open;", 'Unterminated string'],
    ['a name declared twice', 'const a = 2;', "'a' has already been declared"],
    ['a misplaced await', 'function f() { await a; }', 'await'],
    ['an unknown import', "import fs from 'node:fs'; fs.rm();", 'Cannot import "node:fs"'],
    ['an unknown import not yet used', "import fs from 'node:fs';", 'Cannot import "node:fs"'],
    ['an unknown dynamic import', 'await import("./other");', 'Cannot import "./other"'],
    ['import.meta', 'if (import.meta.main) a;', 'Download as project'],
    ['an unknown re-export', "export * from 'express';", 'Cannot import "express"'],
  ])('names the cause and the line of %s', (_, mistake, cause) => {
    const source = `interface A {\n}\nconst a: A = 1;\n${mistake}\nexport default a;\n`;

    expect(() => compile(source)).toThrow(cause);
    expect(() => compile(source)).toThrow(/at server\.ts:4$/);
  });

  it.each([
    ['a type error', "const n: number = 'text';"],
    ['top-level await', 'await Promise.resolve();'],
    ['an import of types alone', "import type { Stats } from 'node:fs';"],
    ['an import in a comment', "// require('node:fs')"],
    ['an import in a string', 'const text = "require(\'node:fs\')";'],
    ['a method named require', "scopes.require('read');"],
  ])('lets %s through, and keeps the lines', (_, line) => {
    const code = compile(`import * as z from 'zod/v4';\n${line}\nz.string('third');`);
    expect(code.split('\n')[2]).toContain('third');
  });

  it('sends each of Node’s modules to Download as project, and no other', () => {
    const names = builtinModules.filter((name) => !/^(_|node:)/.test(name));
    for (const name of [...names, 'node:fs', 'node:sqlite']) {
      expect(() => compile(`import '${name}';`), name).toThrow('use Download as project');
    }
    expect(() => compile("import 'fs-extra';")).toThrow('The sandbox has');
  });

  it.each(Object.entries(AS_SAVED))('says of a file for SDK 1 only that, saved %s', (_, save) => {
    const source = save(`#!/usr/bin/env node\nimport fs from 'node:fs';\n${SDK_1_FILE}`);
    expect(() => compile(source)).toThrow(/^This file is written for SDK 1[^]*serveStdio[^]*:3$/);
  });

  it('takes another file name and other packages', () => {
    const packages = ['@modelcontextprotocol/client'];
    const target = { fileName: 'client.ts', packages, extensionPackages: [] };
    expect(() => compile("import '@modelcontextprotocol/client';\nimport 'zod';", target)).toThrow(
      'Cannot import "zod". The sandbox has "@modelcontextprotocol/client".\n    at client.ts:2',
    );
  });
});
