import { MADE_UP } from '../../../reading/made-up';
import { CACHED, error, request, result } from '../../../testing/messages';
import { client, connect, exchange, log, server, stdioDeclaring } from '../../../testing/traces';
import {
  entry,
  file,
  got,
  ID,
  list,
  NOTES,
  offering,
  page,
  read,
  TEXT,
  URI,
  withSkills,
} from './messages';

const FOLDER = 'resources/directory/read';
const NO_SKILL = `skill://${MADE_UP}/SKILL.md`;
const MEBIBYTE = 1024 * 1024;

const tea = entry();
const [main, notes] = tea.resources;
const listing = (changes) => withSkills(list(entry(changes)));
const refused = (method, params, code) => exchange(request(1, method, params), error(1, code));
const folder = (uri, ...children) =>
  exchange(
    request(1, FOLDER, { uri }),
    result(1, { resources: children.map((child) => ({ uri: child, name: 'child' })) }),
  );
const named = (name) => ({ uri: `skill://${name}/SKILL.md`, frontmatter: { name } });
const holding = (amount) => ({
  resources: [
    main,
    ...Array.from({ length: amount - 1 }, (_, at) => file(`skill://tea/${at}`, '')),
  ],
});
const weighing = (bytes) => ({ resources: [main, { ...notes, size: bytes - main.size }] });
const withText = (text, frontmatter) => [list(entry({ text, frontmatter })), read(URI, text)];
const dynamic = entry({ resources: 'dynamic' });
const shelved = entry({ uri: 'skill://shelf/tea/SKILL.md' });

export const SKILL_CASES = {
  'skills-need-resources': {
    breaks: [stdioDeclaring({ extensions: { [ID]: {} } })],
    keeps: [stdioDeclaring(offering({}))],
  },
  'skill-methods-served': {
    breaks: [
      withSkills(refused('skills/list', {}, -32601)),
      withSkills(refused('skills/get', { uri: NO_SKILL }, -32601)),
      withSkills(refused(FOLDER, { uri: 'skill://tea' }, -32601)),
    ],
    keeps: [
      withSkills(list()),
      withSkills(refused('skills/install', {}, -32601)),
      stdioDeclaring({ resources: {} }, refused('skills/list', {}, -32601)),
    ],
  },
  'directory-read-declared': {
    breaks: [stdioDeclaring(offering({}), refused(FOLDER, { uri: 'skill://tea' }, -32601))],
    keeps: [
      withSkills(folder('skill://tea', URI)),
      log(client(request('unanswered', 'server/discover')), folder('skill://tea', URI)),
    ],
  },
  'skill-message-shape': {
    breaks: [
      listing({ resources: undefined }),
      listing({ resources: 'generated' }),
      listing({ resources: [{ ...main, digest: main.digest.toUpperCase() }] }),
      listing({ resources: [{ ...main, size: undefined }] }),
      listing({ frontmatter: { description: undefined } }),
      withSkills(list(null)),
      withSkills(page([tea], { ttlMs: undefined })),
      withSkills(
        exchange(request(1, 'skills/get', { uri: URI }), result(1, { ...tea, ...CACHED })),
      ),
      withSkills(refused('skills/get', { name: 'tea' }, -32602)),
      withSkills(exchange(request(1, FOLDER, { uri: 'skill://tea' }), result(1))),
      stdioDeclaring(offering({ directoryRead: 'yes' })),
    ],
    keeps: [
      withSkills(list(tea), got(tea)),
      withSkills(list(dynamic)),
      listing({ resources: [{ ...main, digest: 'sha256:masked-1' }] }),
    ],
  },
  'skill-front-matter-valid': {
    breaks: [
      listing(named('Tea')),
      listing(named('green--tea')),
      listing(named('t'.repeat(65))),
      listing({ frontmatter: { description: '' } }),
      listing({ frontmatter: { description: '🍵'.repeat(1025) } }),
      listing({ frontmatter: { compatibility: ['git'] } }),
      listing({ frontmatter: { metadata: { version: 2 } } }),
    ],
    keeps: [
      listing(named('t'.repeat(64))),
      listing({ frontmatter: { description: '🍵'.repeat(1024) } }),
      listing({ frontmatter: { metadata: { version: '2' }, hooks: { any: ['thing'] } } }),
    ],
  },
  'skill-uri-ends-in-name': {
    breaks: [listing({ uri: 'skill://coffee/SKILL.md' }), listing({ uri: 'skill://tea' })],
    keeps: [withSkills(list(shelved)), listing({ uri: 'github://ada/home/tea/SKILL.md' })],
  },
  'skill-files-listed': {
    breaks: [
      listing({ resources: [notes] }),
      listing({ resources: [main, notes, { ...notes, uri: 'skill://tea/notes/gre%65n.md' }] }),
      listing({ resources: [main, file('skill://tea-room/menu.md', '')] }),
      listing({ resources: [main, file('skill://tea/..%2Fkeys', '')] }),
      withSkills(
        list({
          ...shelved,
          resources: [shelved.resources[0], file('skill://shelf/tea/../keys', '')],
        }),
      ),
    ],
    keeps: [
      listing({
        resources: [main, file('skill://tea/iced/SKILL.md', ''), file('skill://tea/Q%26A.md', '')],
      }),
    ],
  },
  'skill-within-limits': {
    breaks: [listing(holding(513)), listing(weighing(16 * MEBIBYTE + 1))],
    keeps: [listing(holding(512)), listing(weighing(16 * MEBIBYTE))],
  },
  'skill-asked-by-uri': {
    breaks: [withSkills(refused('skills/get', { uri: 'skill://tea' }, -32602))],
    keeps: [withSkills(refused('skills/get', { uri: URI }, -32602))],
  },
  'unknown-skill-refused': {
    breaks: [
      withSkills(refused('skills/get', { uri: NO_SKILL }, -32603)),
      withSkills(got(tea, NO_SKILL)),
      withSkills(got(tea, shelved.uri)),
    ],
    keeps: [
      withSkills(refused('skills/get', { uri: NO_SKILL }, -32602)),
      withSkills(refused('skills/get', { uri: URI }, -32603)),
      withSkills(list(), got(tea)),
    ],
  },
  'unknown-directory-refused': {
    breaks: [withSkills(folder(`skill://${MADE_UP}`)), withSkills(folder(URI))],
    keeps: [
      withSkills(refused(FOLDER, { uri: URI }, -32602)),
      withSkills(folder('skill://tea/empty')),
    ],
  },
  'skill-file-matches': {
    breaks: [
      withSkills(list(tea), read(NOTES, '90 °C'), got(tea)),
      withSkills(got(tea), read(NOTES, '100 °C'), list(tea), list(tea)),
      withSkills(list(tea), refused('resources/read', { uri: NOTES }, -32602), got(tea)),
    ],
    keeps: [
      withSkills(list(tea), read(NOTES, '80 °C'), read(URI, TEXT), got(tea)),
      withSkills(
        list(tea),
        read(NOTES, undefined, { blob: Buffer.from('80 °C').toString('base64') }),
        got(tea),
      ),
      // The skill may have changed since it was listed, and in the next one it has.
      withSkills(list(tea), read(NOTES, '90 °C')),
      withSkills(
        list(tea),
        read(NOTES, '90 °C'),
        got(entry({ resources: [main, file(NOTES, '90 °C')] })),
      ),
      withSkills(list(tea), read(NOTES, '90 °C'), connect(), list(tea)),
      withSkills(list(tea), read(NOTES, 'masked-1 °C'), got(tea)),
      withSkills(
        list(tea),
        client(request(2, 'skills/get', { uri: URI })),
        read(NOTES, '90 °C'),
        server(result(2, { skill: tea, ...CACHED })),
      ),
    ],
  },
  'skill-front-matter-matches': {
    breaks: [
      withSkills(withText(TEXT, { description: 'Make coffee.' })),
      withSkills(withText(TEXT.replace('---\n\n', 'allowed-tools: Bash\n---\n'))),
      withSkills(withText(TEXT, { license: null })),
      withSkills(withText('Boil the water.')),
      withSkills(withText('---\nname: [tea\n---\n')),
      withSkills(list(dynamic), read(URI, TEXT.replace('Make', 'Brew')), got(dynamic)),
    ],
    keeps: [
      withSkills(
        withText('\uFEFF---\r\ndescription: >-\r\n  Make\r\n  tea.\r\nname: "tea" # so\r\n---'),
      ),
      withSkills(withText(TEXT.replace('Make tea.', 'Use masked-1.'))),
      withSkills(list(dynamic), read(URI, `${TEXT}Today, green.`), got(dynamic)),
    ],
  },
  'listed-skill-served': {
    breaks: [withSkills(list(tea), refused('skills/get', { uri: URI }, -32602), list(tea))],
    keeps: [withSkills(list(tea), refused('skills/get', { uri: URI }, -32602), list())],
  },
  'skill-names-unique': {
    breaks: [
      withSkills(list(tea, shelved)),
      withSkills(page([tea], { nextCursor: '2' }), page([shelved], {}, { cursor: '2' })),
    ],
    keeps: [withSkills(list(tea), list(shelved)), withSkills(list(tea), got(shelved))],
  },
  'skill-is-markdown': {
    breaks: [withSkills(list(tea), read(URI, TEXT, { mimeType: 'text/plain' }))],
    keeps: [
      withSkills(list(tea), read(URI, TEXT, { mimeType: 'text/markdown; charset=utf-8' })),
      withSkills(list(tea), read(NOTES, '80 °C', { mimeType: 'text/plain' })),
      withSkills(list(), read(URI, TEXT, { mimeType: 'text/plain' })),
    ],
  },
  'directory-lists-children': {
    breaks: [withSkills(list(tea), folder('skill://tea', URI, NOTES))],
    keeps: [
      withSkills(
        list(tea),
        folder('skill://tea', URI, 'skill://tea/notes'),
        folder('skill://tea/notes', NOTES),
      ),
      withSkills(list(tea), folder('drive://folders/7', 'drive://files/8')),
    ],
  },
};
