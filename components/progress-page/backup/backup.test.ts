import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { EDITS_FORMAT, withSource } from '@/components/editor/edits';
import { NO_PROGRESS } from '@/components/progress/progress';
import { fileNameFor } from './author';
import { parseBackup, writeBackup } from './backup';

const version1 = readFileSync(new URL('testing/version-1.json', import.meta.url), 'utf8');
const { progress, code } = JSON.parse(version1);
const withFields = (fields: object) => JSON.stringify({ ...JSON.parse(version1), ...fields });
const withProgress = (fields: object) => withFields({ progress: { ...progress, ...fields } });

describe('a backup', () => {
  it('opens a version 1 file', () => {
    const backup = parseBackup(version1);
    expect(backup.progress.exercises['first-tool']).toEqual({ outcome: 'solved', hintsShown: 1 });
    expect(backup.code.files['exercise/first-tool']?.source).toBe('// Café\n');
  });

  it('opens a version 1 file with a name, and writes the same again', () => {
    const named = readFileSync(new URL('testing/version-1-named.json', import.meta.url), 'utf8');
    const backup = parseBackup(named);

    expect(backup.author).toEqual({
      name: 'Zoë Ng',
      browserId: '5f0c2a9e71d4b386',
      exportedAt: '2026-09-14T15:30:00.000Z',
    });
    expect(JSON.parse(writeBackup(backup))).toEqual(JSON.parse(named));
  });

  it('opens a version 1 file with a deck, and leaves reading that to Import', () => {
    const text = readFileSync(new URL('testing/version-1-decks.json', import.meta.url), 'utf8');
    const backup = parseBackup(text);

    expect(backup.decks.map((deck) => JSON.parse(deck).title)).toEqual(['Tides']);
    expect(JSON.parse(writeBackup(backup))).toEqual(JSON.parse(text));
    expect(parseBackup(withFields({ decks: 7 })).progress).toEqual(progress);
  });

  it('takes the stored decks by themselves, as they are downloaded when unreadable', () => {
    const text = readFileSync('components/decks/testing/version-1.json', 'utf8');
    expect(parseBackup(text).decks).toEqual([JSON.parse(text).decks.d17]);
  });

  it.each([
    [undefined, undefined],
    [null, undefined],
    [' \n', undefined],
    [' Zoe\u0308\t\r\nNg ', 'Zoë Ng'],
    ['\u202Eadmin\u0000', 'admin'],
    ['🙂'.repeat(500), '🙂'.repeat(60)],
  ])('reads the name %j as one short line', (name, expected) => {
    expect(parseBackup(withFields({ name })).author?.name).toBe(expected);
  });

  it.each([
    ['', 'building-with-mcp-backup.json'],
    ['Zoë O’Neill', 'building-with-mcp-backup-zoë-o-neill.json'],
    ['../李 雷: *', 'building-with-mcp-backup-李-雷.json'],
    ['???', 'building-with-mcp-backup.json'],
  ])('by %j is saved as %s', (name, expected) => {
    expect(fileNameFor(name)).toBe(expected);
  });

  it('is written in ASCII, and gives back every character', () => {
    const source = '// “é” 日本 🙂 \\u00e9 \r\n';
    const backup = { progress, code: withSource(code, 'weather', source) };
    const text = writeBackup(backup);

    expect(text).toMatch(/^[\n -~]*$/);
    expect(parseBackup(text)).toEqual(backup);
  });

  it('takes downloaded progress or code by itself', () => {
    expect(parseBackup(JSON.stringify(progress))).toEqual({ progress, code: EDITS_FORMAT.empty });
    expect(parseBackup(JSON.stringify(code))).toEqual({ progress: NO_PROGRESS, code });
  });

  it.each([
    ['an empty file', ' \n', 'It is empty.'],
    ['a file cut short', version1.slice(0, 200), 'not JSON, or has been cut short'],
    ['a list', '[]', 'not exported from the progress page'],
    ['other JSON', '{"name":"my-server"}', 'not exported from the progress page'],
    ['a trace', '{"format":"building-with-mcp/trace"}', 'a trace from the playground'],
    ['a deck', '{"format":"building-with-mcp/deck"}', 'a deck of slides'],
    ['a zip', 'PK\x03\x04\x14\x00', 'a zip archive'],
    ['a name that is a number', withFields({ name: 7 }), '"name" is not text'],
    ['a newer file', withFields({ version: 2, progress: [] }), 'newer version'],
    ['a newer part', withFields({ code: { ...code, version: 2 } }), 'newer version'],
    ['a version in quotes', withFields({ version: '1' }), '"version" is not the number 1'],
    ['a missing part', withFields({ code: undefined }), '"code" is missing'],
    ['a part that is a list', withFields({ code: [] }), 'The code in it is damaged.'],
    ['damaged code', withFields({ code: { ...code, files: { a: 1 } } }), 'damaged at "files.a"'],
    ['code where progress belongs', withFields({ progress: code }), 'damaged at "format"'],
    ['a part’s version in quotes', withProgress({ version: '1' }), 'damaged at "version"'],
    ['a missing field', withProgress({ sorts: undefined }), 'damaged at "sorts"'],
    ['a place with no heading', withProgress({ place: { lesson: 'a' } }), 'damaged at "place"'],
    [
      'a count that is not a number',
      withProgress({ exercises: { ...progress.exercises, 'retry-loop': { hintsShown: null } } }),
      'The progress in it is damaged at "exercises.retry-loop".',
    ],
    [
      'endless nesting',
      version1.replace('"sorts"', `"x":${'['.repeat(1e5)}${']'.repeat(1e5)},"sorts"`),
      'nested too deeply',
    ],
  ])('refuses %s, and says why', (_, text, reason) => {
    expect(() => parseBackup(text)).toThrow(reason);
  });
});
