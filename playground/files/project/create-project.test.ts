import { posix } from 'node:path';
import fc from 'fast-check';
import { strFromU8, unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { GALLERY } from '../../content/samples';
import { needsOf } from '../../content/samples/needs';
import { STARTING_FILES } from '../../engine/sandbox/testing/starting-files';
import sources from '../../generated/sources';
import { createProject, zipProject } from './create-project';

function filesOf(name) {
  const sample = GALLERY.find((each) => each.name === name);
  return createProject({ ...sample, source: sources[name] }).files;
}

test('the zip is one folder, with the source exactly as it was given', () => {
  const source = '// Köln, `${not}` a template\r\nexport default 1 +';
  const { fileName, bytes } = zipProject({ name: 'trains-2', source });
  const entries = unzipSync(bytes);

  expect(fileName).toBe('trains-2-server.zip');
  expect(strFromU8(entries['trains-2-server/src/server.ts'])).toBe(source);
  expect(Object.keys(entries)).toEqual(
    expect.arrayContaining(
      ['README.md', 'package.json', 'tsconfig.json', 'mcp.json', 'src/main.ts'].map(
        (path) => `trains-2-server/${path}`,
      ),
    ),
  );
});

test.each([
  ['../../etc/passwd', 'etc-passwd-server'],
  ['C:\\Users\\Ada', 'c-users-ada-server'],
  ["'); process.exit(); //", 'process-exit-server'],
  ['__proto__', 'proto-server'],
  ['nul', 'nul-server'],
  ['..', 'my-server'],
  ['', 'my-server'],
])('the name %j becomes the folder %s', (name, folder) => {
  expect(createProject({ name, source: '' }).folder).toBe(folder);
});

test('whatever the name, only letters, digits and hyphens of it reach a path or a file', () => {
  const anyName = fc.oneof(
    fc.string({ maxLength: 300, size: 'max' }),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(anyName, (name) => {
      const { folder, files } = createProject({ name, source: '' });
      expect(folder).toMatch(/^[a-z\d][a-z\d-]{0,99}-server$/);
      const plain = createProject({ name: folder.replace(/-server$/, ''), source: '' });
      expect(files).toEqual(plain.files);
    }),
    { seed: 1 },
  );
});

test.each(GALLERY.map(({ name }) => name))('%s’s project has all that it imports', (name) => {
  const files = filesOf(name);
  const { dependencies, devDependencies } = JSON.parse(files['package.json']);
  const importsUnder = (folder) =>
    Object.entries(files)
      .filter(([path]) => path.startsWith(folder))
      .flatMap(([path, text]) =>
        [...text.matchAll(/(?:from |import\()['"]([^'"]+)['"]/g)].map(([, target]) =>
          target.startsWith('.') ? posix.join(posix.dirname(path), target) : target,
        ),
      );
  const isThere = (target, packages) =>
    target.startsWith('node:') ||
    target in files ||
    `${target}.ts` in files ||
    Object.keys(packages).some((each) => `${target}/`.startsWith(`${each}/`));

  // Whoever installs the package gets no devDependencies.
  const available = { 'src/': dependencies, 'test/': { ...dependencies, ...devDependencies } };
  for (const [folder, packages] of Object.entries(available)) {
    expect(importsUnder(folder)).toContain('src/server');
    expect(importsUnder(folder).filter((target) => !isThere(target, packages))).toEqual([]);
  }
});

test.each(['weather', 'todos'])('%s’s project never asks npm for the course’s command', (name) => {
  const files = filesOf(name);
  const { scripts, dependencies, devDependencies } = JSON.parse(files['package.json']);
  expect({ ...dependencies, ...devDependencies }).not.toHaveProperty('building-with-mcp');
  expect(`${Object.values(scripts)} ${files['.github/workflows/ci.yml']}`).not.toMatch(/npx|exec/);
  expect(files['README.md']).not.toMatch(/(npx|install)( -\S+)* building-with-mcp/);
});

// The registry's schema of 2025-12-11 demands these, and its guide the match with package.json.
test.each([...GALLERY.map(({ name }) => name), 'x'.repeat(200), 'Köln / trains', ''])(
  'the server.json of %j has what the registry requires',
  (name) => {
    const sample = GALLERY.find((each) => each.name === name);
    const { files } = createProject({ ...sample, name, source: sources[name] ?? '' });
    const entry = JSON.parse(files['server.json']);
    const manifest = JSON.parse(files['package.json']);

    expect(entry.name).toMatch(/^io\.github\.[a-z\d-]+\/[\w.-]+$/);
    expect(entry.name.length).toBeLessThanOrEqual(200);
    expect(entry.name).toBe(manifest.mcpName);
    expect(entry.description).toMatch(/^.{1,100}$/);
    expect(entry.version).toMatch(/^\d+\.\d+\.\d+$/);
    expect(entry.packages).toMatchObject([
      {
        registryType: 'npm',
        identifier: manifest.name,
        version: entry.version,
        transport:
          sample?.transport === 'http'
            ? { type: 'streamable-http', url: expect.stringMatching(/^https?:\/\/\S+$/) }
            : { type: 'stdio' },
      },
    ]);
    expect(manifest.version).toBe(entry.version);
  },
);

test('a server that has only HTTP starts on it, and its config is a URL', () => {
  const files = filesOf('depot');
  expect(JSON.parse(files['package.json']).scripts.start).toBe('tsx src/main.ts --http');
  expect(JSON.parse(files['mcp.json']).mcpServers.depot.url).toBe('http://127.0.0.1:3000/mcp');
  expect(files['README.md']).toContain(files['mcp.json']);
});

test('a file that starts itself is the whole program, whatever sample it was pasted over', () => {
  const source = STARTING_FILES['connect in main()'];
  const { files } = createProject({ name: 'depot', transport: 'http', source: `\uFEFF${source}` });
  expect(JSON.parse(files['package.json']).scripts.start).toBe('tsx src/server.ts');
  expect(JSON.parse(files['mcp.json']).mcpServers.depot.args.at(-1)).toMatch(/src\/server\.ts$/);
  expect(Object.keys(files).filter((path) => path.startsWith('src/'))).toEqual(['src/server.ts']);
  expect(files['src/server.ts']).toBe(source);
});

test('a file that only mentions stdio is started by main.ts', () => {
  const unused =
    "import { serveStdio } from '@modelcontextprotocol/server/stdio';\n// serveStdio(f);";
  const { files } = createProject({ name: 'weather', source: `${unused}\n${sources.weather}` });
  expect(JSON.parse(files['package.json']).scripts.start).toBe('tsx src/main.ts');
});

test('a stand-in comes only with code that needs it, and the README owns up to it', () => {
  const standIns = (files) => Object.keys(files).filter((path) => path.includes('stand-ins'));
  const pasted = createProject({ name: 'weather', source: sources.todos }).files;

  expect(standIns(filesOf('weather'))).toEqual([]);
  expect(standIns(filesOf('billing'))).toEqual(['src/stand-ins/made-up-login.js']);
  expect(standIns(filesOf('farm'))).toEqual(['src/stand-ins/made-up-store.js']);
  expect(standIns(pasted)).toEqual(['src/stand-ins/made-up-issuer.js']);
  expect(pasted['README.md']).toContain('a made-up user');
});

test('the gallery knows what each sample needs', () => {
  for (const { name, needs = [] } of GALLERY) {
    expect(needs, name).toEqual(needsOf(sources[name]));
  }
});

test('depends on an extension’s package, and names the extension, only if the code has it', () => {
  const source = `import { RESOURCE_MIME_TYPE } from '@modelcontextprotocol/ext-apps/server';
    export default () => ['ui://plan/view.html', RESOURCE_MIME_TYPE];`;
  const [withView, plain] = [source, 'export default () => {};'].map(
    (each) => createProject({ name: 'plan', source: each }).files,
  );
  expect(JSON.parse(withView['package.json']).dependencies).toHaveProperty([
    '@modelcontextprotocol/ext-apps',
  ]);
  expect(withView['README.md']).toContain('`io.modelcontextprotocol/ui`');
  expect(plain['package.json'] + plain['README.md']).not.toMatch(/ext-apps|extension/);
});
