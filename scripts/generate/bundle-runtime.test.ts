import path from 'node:path';
import { expect, it } from 'vitest';
import { createFolder } from '../testing/create-folder';
import { bundleRuntime } from './bundle-runtime';

const SAMPLE = 'z.object(); new _server.McpServer();';

/** A runtime over small stand-ins for zod and the SDK, laid out as they are. */
function bundle(changes = {}, onlyFor = SAMPLE, hasExtensions = false) {
  const root = createFolder({
    'main.ts': "import './evaluate'; import './load-module'; import './extension-packages';",
    'extension-packages.ts': "console.log('an extension');",
    'evaluate.ts': "import * as zod from 'zod'; console.log(zod);",
    'load-module.ts': "import * as sdk from '@modelcontextprotocol/server'; console.log(sdk);",
    'node_modules/@modelcontextprotocol/server/index.js':
      "export const McpServer = 'kept server', other = 'unused';",
    'node_modules/zod/index.js': "export * from './v4/core/index.js';",
    'node_modules/zod/v4/core/index.js': `import * as locales from '../locales/index.js';
      export const config = locales, object = 'kept object', other = 'unused';`,
    'node_modules/zod/v4/locales/index.js': "export const en = 'English', fr = 'French';",
    'node_modules/zod/v4/locales/en.js': "export default 'English';",
    ...changes,
  });
  return bundleRuntime(path.join(root, 'main.ts'), { onlyFor, hasExtensions });
}

it('leaves out the other languages, and what the samples do not use', async () => {
  const code = await bundle();
  for (const text of ['English', 'kept object', 'kept server']) expect(code).toContain(text);
  expect(code).not.toMatch(/French|unused|an extension/);
});

it('keeps the extensions in the runtime that is for them', async () => {
  expect(await bundle({}, SAMPLE, true)).toContain('an extension');
});

it.each([
  [
    'zod moves its locales',
    { 'node_modules/zod/v4/core/index.js': 'export const config = 1, object = 2;' },
    'Nothing matches /locales',
  ],
  [
    'zod is imported under another name',
    { 'evaluate.ts': "import * as zod from 'zod/index.js'; console.log(zod);" },
    'Nothing matches /^zod$/',
  ],
  [
    'another file imports the SDK',
    { 'main.ts': "import './evaluate'; import '@modelcontextprotocol/server';" },
    'Nothing matches /^@modelcontextprotocol',
  ],
])('fails when %s', async (_, changes, message) => {
  await expect(bundle(changes)).rejects.toThrow(message);
});

it.each(['z.', '_server.'])('fails when compiled samples no longer say "%s"', async (prefix) => {
  await expect(bundle({}, SAMPLE.replace(prefix, ''))).rejects.toThrow('Nothing in the samples');
});
