import { createHash } from 'node:crypto';
import { skillEntry } from '@modelcontextprotocol/server/ext/skills';
import { expect, it } from 'vitest';
import { readEntry } from './skill-entry';
import { contentsOf, textOf, verifyFile } from './verify-file';

const URI = 'skill://tea/SKILL.md';
const PLAIN = '---\nname: tea\ndescription: Make tea.\n---\n\nBoil the water.\n';

const withField = (line) => PLAIN.replace('description: Make tea.', line);
const asText = (text) => ({ contents: [{ uri: URI, text }] });
const asBlob = (bytes, uri = URI) => ({
  contents: [{ uri, blob: Buffer.from(bytes).toString('base64') }],
});

/** Checks a file that the SDK would not serve, against an entry that has its true digest. */
function verifyListed(text) {
  const digest = `sha256:${createHash('sha256').update(text).digest('hex')}`;
  const entry = readEntry({
    uri: URI,
    frontmatter: { name: 'tea', description: 'Make tea.' },
    resources: [{ uri: URI, digest, size: Buffer.byteLength(text) }],
  });
  return verifyFile(entry, URI, asText(text)).mismatch?.message;
}

it.each([
  ['CRLF', PLAIN.replaceAll('\n', '\r\n')],
  ['a byte order mark', `\uFEFF${PLAIN}`],
  ['no body or last newline', PLAIN.slice(0, PLAIN.indexOf('\n\n'))],
  ['a rule in its body', `${PLAIN}\n---\nname: coffee\n---\n`],
  ['a long body', PLAIN + 'Stir 🍵. '.repeat(50_000)],
  ['a folded value and CRLF', withField('description: >\n  Make\n  tea.').replaceAll('\n', '\r\n')],
  ['dashes in a value', withField('description: |-\n  Make tea.\n  ---\n  Pour it.')],
  ['a comment and quotes', withField('# Ours\ndescription: "Thé: \\"vert\\"" # or black')],
  ['values of other types', withField('description: x\non: 2026-07-28\nv: 1.0\nt: [a, no]\ne:')],
])('agrees with the SDK about a SKILL.md with %s, as text and as a blob', async (_, text) => {
  const entry = readEntry(await skillEntry('tea', { 'SKILL.md': text }));
  const [{ size, digest }] = entry.files;
  for (const result of [asText(text), asBlob(text)]) {
    expect(verifyFile(entry, URI, result)).toEqual({ size, digest });
    expect(textOf(contentsOf(URI, result))).toBe(text);
  }
});

it.each([
  ['its CRLF', PLAIN.replaceAll('\n', '\r\n')],
  ['its byte order mark', `\uFEFF${PLAIN}`],
])('refuses a file that has lost %s since it was listed', async (_, text) => {
  const entry = readEntry(await skillEntry('tea', { 'SKILL.md': text }));
  expect(verifyFile(entry, URI, asText(PLAIN)).mismatch.in).toBe('size');
});

it('checks a file that is not text by its bytes', async () => {
  const [uri, bytes] = ['skill://tea/leaf.png', Uint8Array.of(0x89, 0xff, 0, 13, 10)];
  const entry = readEntry(await skillEntry('tea', { 'SKILL.md': PLAIN, 'leaf.png': bytes }));
  expect(verifyFile(entry, uri, asBlob(bytes, uri)).mismatch).toBeUndefined();
  expect(verifyFile(entry, uri, asBlob(bytes.toReversed(), uri)).mismatch.in).toBe('digest');
  expect(textOf(contentsOf(uri, asBlob(bytes, uri)))).toBeUndefined();
});

it('takes spaces after the dashes, as YAML does', () => {
  expect(verifyListed(PLAIN.replaceAll('---', '--- '))).toBeUndefined();
});

it.each([
  [withField('description: Use when: thirsty'), /not valid YAML, at line 3\. Quote a value/],
  [withField('description: Make tea.\nname: tea'), /not valid YAML, at line 4\.$/],
  [withField('description: *tea'), /not valid YAML\.$/],
  [withField('description: Make tea. \nlicense:'), /differs from its entry’s in `license`\.$/],
  ['---\n- tea\n---\n', /not a YAML mapping/],
  [`\n${PLAIN}`, /does not begin with front matter/],
])('says what is wrong with the front matter of %j', (text, why) => {
  expect(verifyListed(text)).toMatch(why);
});
