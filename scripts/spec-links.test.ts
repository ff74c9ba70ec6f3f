import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, it } from 'vitest';
import { rulesFor } from '../playground/analysis/rules';
import { OLDER_REVISIONS, REVISIONS } from '../playground/protocol/revisions';
import { createFolder } from './testing/create-folder';
import { findSpecPlaces, whyNotInSpec } from './testing/spec-places';

const SPEC_DIR = process.env.MCP_SPEC_DIR;

/** Only a rule knows which revision each of its places is in, so its text is not searched. */
function placesOfRules(revision: string) {
  return rulesFor(revision).map(({ id, spec }) => ({ file: `/rules/${id}`, place: spec }));
}

function deadLinks(specDir: string, links: { file: string; place: string }[]) {
  return links.flatMap(({ file, place }) => {
    const reason = whyNotInSpec(specDir, place);
    return reason ? [`${file}: ${place}: ${reason}`] : [];
  });
}

it.skipIf(!SPEC_DIR)('every link into the specification leads to a heading in MCP_SPEC_DIR', () => {
  const files = ['components', 'lessons', 'playground']
    .flatMap((folder) =>
      readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`),
    )
    .filter(
      (file) =>
        /\.(tsx?|mdx)$/.test(file) && !/\.test\.|generated|testing|rules\/families/.test(file),
    );
  const links = [...findSpecPlaces(files), ...placesOfRules(REVISIONS.at(-1))];

  for (const source of ['lesson.mdx', 'glossary.ts', '/reference/', '/rules/', '/explain/']) {
    expect(links.filter(({ file }) => file.includes(source)).length, source).toBeGreaterThan(10);
  }
  expect(deadLinks(SPEC_DIR, links)).toEqual([]);
});

it.for(OLDER_REVISIONS)('every rule of %s leads to a heading beside MCP_SPEC_DIR', (date, test) => {
  test.skip(!SPEC_DIR || !existsSync(path.join(SPEC_DIR, '..', date)));
  const links = placesOfRules(date);
  expect(links.length).toBeGreaterThan(10);
  expect(deadLinks(path.join(SPEC_DIR, '..'), links)).toEqual([]);
});

it('finds places in prose, in constants and in templates', () => {
  const folder = createFolder({
    'lesson.mdx': 'See [this](spec:#overview) and [that](/playground/).',
    'rules.ts': `
      const PAGE = 'basic/stdio';
      export const rules = (done: boolean, unknown: string) => [
        { spec: 'changelog', method: 'tools/call' },
        ['name', \`\${PAGE}#\${done ? 'shutdown' : 'crash'}\`],
        { spec: \`\${PAGE}#\${unknown}\` },
      ];`,
  });
  const files = ['lesson.mdx', 'rules.ts'].map((name) => path.join(folder, name));
  expect(findSpecPlaces(files).map(({ place }) => place)).toEqual([
    '#overview',
    'basic/stdio',
    'changelog',
    'basic/stdio#shutdown',
    'basic/stdio#crash',
    'basic/stdio#${…}',
  ]);
});

it.each([
  ['basic#meta', undefined],
  ['basic/index#server-rules-basic', undefined],
  ['basic/index#a-comment', 'no such heading'],
  ['basic/indx', 'no such page'],
  ['extension/tasks#request-1', undefined],
  ['2026-07-28/extension/tasks#request', undefined],
  ['extension/tasks#request-2', 'no such heading'],
  ['extension/task#request', 'no such page'],
  ['extension/apps#not-in-this-checkout', undefined],
])('judges %s', (place, reason) => {
  const folder = createFolder({
    'basic/index.mdx': '### `_meta`\n\n```sh\n# A comment\n```\n\n## Server Rules (Basic)\n',
    'extension/tasks.mdx': '### Request\n\n### Request\n',
  });
  expect(whyNotInSpec(folder, place)).toBe(reason);
});
