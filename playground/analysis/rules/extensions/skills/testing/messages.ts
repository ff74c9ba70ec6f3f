// Skills as a server writes them. The digests come from Node, and not from the code under test.
import { createHash } from 'node:crypto';
import { CACHED, request, result } from '../../../testing/messages';
import { exchange, stdioDeclaring } from '../../../testing/traces';

export const ID = 'io.modelcontextprotocol/skills';
export const URI = 'skill://tea/SKILL.md';
export const NOTES = 'skill://tea/notes/green.md';
export const TEXT = '---\nname: tea\ndescription: Make tea.\n---\n\nBoil the water.\n';

export function file(uri, bytes) {
  const digest = `sha256:${createHash('sha256').update(bytes).digest('hex')}`;
  return { uri, digest, size: Buffer.byteLength(bytes) };
}

export function entry({ uri = URI, text = TEXT, frontmatter = {}, ...rest } = {}) {
  return {
    uri,
    frontmatter: { name: 'tea', description: 'Make tea.', ...frontmatter },
    resources: [file(uri, text), file(uri.replace('SKILL.md', 'notes/green.md'), '80 °C')],
    ...rest,
  };
}

export const offering = (settings = { directoryRead: true }) => ({
  resources: {},
  extensions: { [ID]: settings },
});
export const withSkills = (...events) => stdioDeclaring(offering(), events);

export const page = (skills, fields = {}, params = {}) =>
  exchange(request(1, 'skills/list', params), result(1, { skills, ...CACHED, ...fields }));
export const list = (...skills) => page(skills);
export const got = (skill, uri = skill.uri) =>
  exchange(request(1, 'skills/get', { uri }), result(1, { skill, ...CACHED }));
export const read = (uri, text, fields = {}) =>
  exchange(
    request(1, 'resources/read', { uri }),
    result(1, { contents: [{ uri, text, ...fields }], ...CACHED }),
  );
