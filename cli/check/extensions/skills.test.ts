import path from 'node:path';
import { expect, it } from 'vitest';
import { READING_LIMITS } from '@/playground/analysis/explain/extensions/skills/read-every-file';
import {
  entry,
  file,
  ID,
  list,
  NOTES,
  read,
  TEXT,
  URI,
  withSkills,
} from '@/playground/analysis/rules/extensions/skills/testing/messages';
import { createFolder } from '@/scripts/testing/create-folder';
import { checkJson, checkLive } from '../../testing/check';
import { extendedServer } from '../../testing/extended-server';

const SDK_SERVER = path.join(import.meta.dirname, '../../testing/servers/sdk-skills.mjs');
const KEY = 'ghp_' + 'Zq7Lm2Xv9Rk4Tb8Nc3Wd6Hy1Fs5Gj0PaUeIo';

const statusesIn = ({ skills }) => skills.flatMap(({ files }) => files.map(({ status }) => status));
const readsIn = ({ events }) =>
  events.filter((each) => each.type === 'action' && each.method === 'resources/read');

function checkServer(skills, texts) {
  const resources = Object.fromEntries(Object.entries(texts).map(([uri, text]) => [uri, { text }]));
  const { command, args } = extendedServer({ skills, resources });
  return checkLive('--', command, ...args);
}

it.each([[[]], [['--revision', '2025-11-25']]])(
  'passes the SDK’s own extension, serving a folder %j',
  async (flags) => {
    const folder = createFolder({
      'tea/SKILL.md': TEXT,
      'tea/Q&A ü.md': 'Milk?\r\n',
      'tea/brew.py': 'exit()',
    });
    const report = await checkLive(...flags, '--', process.execPath, SDK_SERVER, folder);

    expect(report).toMatchObject({ code: 0, failures: [], findings: [] });
    expect(report.servers[0].extensions).toEqual([ID]);
    expect(report.skills).toMatchObject([{ uri: URI, name: 'tea', dynamic: false }]);
    expect(report.skills[0].files).toContainEqual({ ...file(URI, TEXT), status: 'matches' });
    expect(statusesIn(report)).toEqual(Array(4).fill('matches'));
    expect(report.text).toContain(`1 skill:\n  ${URI}: 4 files as listed`);
    expect(report.text.includes('none was applied')).toBe(flags.length > 0);
  },
  60_000,
);

it('fails a server whose file is not as listed, or that knows every skill', async () => {
  const report = await checkServer([entry()], { [URI]: TEXT, [NOTES]: '90 °C' });
  expect(report.code).toBe(1);
  expect(statusesIn(report)).toEqual(['matches', 'mismatch']);
  expect(report.findings.map(({ rule }) => rule)).toEqual([
    'skill-file-matches',
    'skill-message-shape',
    'unknown-skill-refused',
  ]);
  expect(report.text).toContain('1 file as listed, 1 file NOT as listed');
  expect(report.text).toContain('in the answer to the probe with an unknown skill');
});

it('judges a file with a secret by its true bytes, and does not accuse the masked trace', async () => {
  const text = `${TEXT}Use the token ${KEY}.\n`;
  const skill = entry({ text });
  const report = await checkServer([skill], { [URI]: text, [NOTES]: '80 °C' });
  expect(JSON.stringify(report)).not.toContain(KEY);
  expect(report.skills[0].files).toEqual(
    skill.resources.map((each) => ({ ...each, status: 'matches' })),
  );
  expect(report.findings.map(({ rule }) => rule)).not.toContain('skill-file-matches');
  expect(report.text).toContain('1 file as listed, 1 file masked or too long to judge');
});

it('reads nothing outside a skill’s folder or past its limit, and says so', async () => {
  const resources = [
    file(URI, TEXT),
    file('file:///etc/passwd', ''),
    { ...file(NOTES, ''), size: READING_LIMITS.bytes },
  ];
  const report = await checkServer([entry({ resources })], { [URI]: TEXT });
  expect(readsIn(report).map(({ params }) => params.uri)).toEqual([URI]);
  expect(report.text).toContain('Not read, and so not judged: 2 files');
});

it('reads the skills in a plain log, where a file may only be newer than its entry', async () => {
  const lines = withSkills(list(entry()), read(URI, TEXT), read(NOTES, '90 °C'))
    .filter(({ message }) => message)
    .map(({ message }) => JSON.stringify(message));
  const report = await checkJson(
    path.join(createFolder({ 'mcp.log': lines.join('\n') }), 'mcp.log'),
  );
  expect(statusesIn(report)).toEqual(['matches', 'mismatch']);
  expect(report.findings).toEqual([]);
  expect(report.notes.join()).toContain('A host must refuse');
});
