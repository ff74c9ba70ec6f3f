import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { EXTENSION_NAMES, EXTENSIONS } from '../../protocol/extensions';
import { OLDER_REVISIONS, REVISIONS } from '../../protocol/revisions';
import { RULES, rulesFor, rulesWith } from '.';
import { checkTrace } from './check';
import { EXTENSION_RULES } from './extensions';
import { CASES } from './testing/cases';

const manual = readFileSync(new URL('../../../docs/rules.md', import.meta.url), 'utf8');
const ids = rulesWith(EXTENSION_NAMES).map(({ id }) => id);

describe.each(CASES)('%s', (id, { breaks, keeps, beside = [], by: culprit }) => {
  const findingsIn = (events) => checkTrace(events).filter(({ rule }) => !beside.includes(rule.id));

  it.each(breaks.map((events) => [events]))('is broken by trace %#', (events) => {
    const findings = findingsIn(events);
    expect(findings.map(({ rule }) => rule.id)).toEqual([id]);

    const [{ message, by, position }] = findings;
    expect(by).toBe(culprit ?? events[position].from ?? 'server');
    expect(message).toMatch(/\.$/);
    expect(message).not.toMatch(/undefined|\[object/);
  });

  it.each(keeps.map((events) => [events]))('is kept by near miss %#', (events) => {
    expect(findingsIn(events)).toEqual([]);
  });
});

describe('the list of rules', () => {
  it('has a breach and a near miss for each', () => {
    const tested = CASES.filter(([, { breaks, keeps }]) => breaks[0] && keeps[0]);
    expect(new Set(tested.map(([id]) => id))).toEqual(new Set(ids));
  });

  it('has a breach in an older revision for each rule that one has', () => {
    const found = CASES.flatMap(([, { breaks }]) => breaks.flatMap(checkTrace))
      .filter(({ rule }) => /^\d/.test(rule.spec))
      .map(({ rule }) => rule.id);
    const older = OLDER_REVISIONS.flatMap((revision) => rulesFor(revision, EXTENSION_NAMES));
    expect(new Set(found)).toEqual(new Set(older.map(({ id }) => id)));
  });

  it('has none for a revision that is not known', () => {
    expect(rulesFor('2026-07-28').map(({ id }) => id)).toContain('result-type-present');
    expect(rulesFor('2025-11-25').map(({ id }) => id)).not.toContain('result-type-present');
    expect(rulesFor('2027-03-01')).toEqual([]);
  });

  it('is counted in docs/rules.md', () => {
    const counts = [...manual.matchAll(/^\| ([\d-]{10}) +\| (\d+) /gm)].map((row) => row.slice(1));
    expect(counts).toEqual(REVISIONS.map((each) => [each, String(rulesFor(each).length)]));
    expect(manual).toContain(`${RULES.length} rules in all`);
  });

  it('gives no two rules one id', () => {
    expect(new Set(ids).size).toBe(ids.length);
  });

  // The core's table comes first, and then each extension's under its title.
  const [core, ...sections] = manual.split('\n## The rules\n')[1].split(/^#+ /m);
  const rowsIn = (text = '') =>
    [...text.matchAll(/^\| `([\w-]+)` +\| ((?:MUST|SHOULD|–) .+?) +\|$/gm)].map(([, id, cells]) => [
      id,
      ...cells.split(/ +\| /),
    ]);
  const levelsOf = (id) =>
    REVISIONS.map(
      (revision) =>
        rulesFor(revision, EXTENSION_NAMES).find((rule) => rule.id === id)?.level ?? '–',
    );
  const rowOf = ({ id, demand }) => [id, ...levelsOf(id), demand];

  it('is the table in docs/rules.md', () => {
    expect(rowsIn(core)).toEqual(RULES.map(rowOf));
  });

  it.each(EXTENSION_NAMES)('has a table for %s in docs/rules.md', (name) => {
    const section = sections.find((text) => text.startsWith(`${EXTENSIONS[name].title}\n`));
    expect(rowsIn(section)).toEqual(EXTENSION_RULES.of(name).rules.map(rowOf));
  });
});
