import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { EDITS_FORMAT } from '@/components/editor/edits';
import { parseBackup, writeBackup } from '@/components/progress-page/backup/backup';
import { mergeProgress } from '@/components/progress-page/backup/merge';
import { draftDiagnosis, handInDiagnosis, revealDiagnosis } from './changes';
import { summarizeLesson, tally } from './overview/summarize-lesson';
import { NO_PROGRESS } from './progress';

const ID = 'lost-number';
const good = { message: 'request:tools/call 2', culprit: 'client', isHandedIn: true };
const bad = { message: 'result:tools/call 3', culprit: 'server', isHandedIn: true };
const [solve, fail] = [handInDiagnosis(ID, good, true), handInDiagnosis(ID, bad, false)];
const reveal = revealDiagnosis(ID);
const after = (...changes) => changes.reduce((progress, change) => change(progress), NO_PROGRESS);
const read = (name) => parseBackup(readFileSync(new URL(name, import.meta.url), 'utf8')).progress;
const stored = read('testing/version-1-diagnoses.json');

describe('progress in debugging cases', () => {
  it('keeps the last diagnosis, and the first outcome', () => {
    expect(after(fail).diagnoses[ID]).toEqual(bad);
    expect(after(solve, fail, reveal).diagnoses[ID]).toEqual({ ...bad, outcome: 'solved' });
    expect(after(fail, reveal, solve).diagnoses[ID]).toEqual({ ...good, outcome: 'revealed' });
  });

  it('takes a diagnosis back when a part of it changes, and keeps the other part', () => {
    expect(after(fail, draftDiagnosis(ID, { message: 'stray' })).diagnoses[ID]).toEqual({
      message: 'stray',
      culprit: 'server',
      isHandedIn: false,
    });
  });

  it('is optional in version 1', () => {
    const without = read('testing/version-1.json');
    expect(without.diagnoses).toBeUndefined();
    expect(stored.diagnoses[ID]).toEqual({ ...good, outcome: 'solved' });
    expect(mergeProgress(stored, without).diagnoses).toEqual(stored.diagnoses);
    expect(mergeProgress(without, stored).diagnoses).toEqual(stored.diagnoses);
  });

  it('survives an export, and an import takes the side that got further', () => {
    const backup = writeBackup({ progress: after(solve), code: EDITS_FORMAT.empty });
    const { progress } = parseBackup(backup);
    expect(mergeProgress(after(fail, reveal), progress).diagnoses).toEqual(after(solve).diagnoses);
    expect(mergeProgress(progress, after(fail)).diagnoses).toEqual(after(solve).diagnoses);
  });

  it.each([{ culprit: 'weather' }, { message: 3 }, { isHandedIn: 'yes' }, { outcome: 'won' }])(
    'is refused with %o',
    (damage) => {
      const text = JSON.stringify({ ...NO_PROGRESS, diagnoses: { [ID]: { ...good, ...damage } } });
      expect(() => parseBackup(text)).toThrow(`damaged at "diagnoses.${ID}"`);
    },
  );

  const summarize = (core, extra, progress = stored) => {
    const activities = [...core, ...extra].map((id) => ({
      kind: 'debugging',
      id,
      isExtra: extra.includes(id),
    }));
    return summarizeLesson({ activities }, progress, EDITS_FORMAT.empty);
  };

  it('is counted in the overview', () => {
    const { standings } = summarize([...Object.keys(stored.diagnoses), 'new'], ['later']);
    expect(standings.map(({ detail }) => detail)).toEqual([
      'Solved',
      'Revealed',
      'In progress',
      'Not started',
      'Extra',
    ]);
    expect(tally(standings)).toMatchObject([{ label: 'Debugging cases 1 of 5, 1 revealed' }]);
  });

  it('needs no extra case to finish a lesson, and does not take one for a start', () => {
    expect(summarize([ID], ['later']).isFinished).toBe(true);
    expect(summarize([ID, 'new'], []).isFinished).toBe(false);
    expect(summarize([ID], ['later'], NO_PROGRESS).isStarted).toBe(false);
  });
});
