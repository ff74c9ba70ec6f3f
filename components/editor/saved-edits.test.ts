import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { FakeStorage, stubWindow } from '@/components/storage/testing/fake-storage';

const version1 = readFileSync(new URL('testing/version-1.json', import.meta.url), 'utf8');

/** Loads the module afresh, as a page does. */
async function openTab(localStorage: FakeStorage | undefined) {
  const window = stubWindow(localStorage);
  vi.resetModules();
  const edits = await import('./saved-edits');
  return { ...edits, window, problem: () => edits.editsStore.getState().problem };
}

afterEach(() => vi.unstubAllGlobals());

describe('saved edits', () => {
  it('opens a version 1 file', async () => {
    const tab = await openTab(new FakeStorage(version1));

    expect(tab.problem()).toBeUndefined();
    expect(tab.savedSource('weather')).toBe('// Always sunny.\nexport default createServer;\n');
    expect(tab.savedSource('shop')).toBe('');
    expect(tab.savedSource('trains')).toBeUndefined();
  });

  it('keeps an edit, and the forgetting of one, over a reload', async () => {
    const storage = new FakeStorage(version1);
    const tab = await openTab(storage);
    tab.saveSource('trains', '// mine');
    tab.saveSource('weather', undefined);

    const reloaded = await openTab(storage);
    expect(reloaded.savedSource('trains')).toBe('// mine');
    expect(reloaded.savedSource('weather')).toBeUndefined();
  });

  it('follows what another tab saves', async () => {
    const storage = new FakeStorage();
    const tab = await openTab(storage);

    storage.text = version1;
    tab.window.dispatchEvent(
      Object.assign(new Event('storage'), { key: 'building-with-mcp/code' }),
    );

    expect(tab.savedSource('weather')).toContain('Always sunny');
  });

  it.each([
    ['cut-off JSON', version1.slice(0, 70), 'corrupt'],
    ['a source that is not text', version1.replace('""', '7'), 'corrupt'],
    ['a newer version', version1.replace('"version": 1', '"version": 2'), 'newer'],
  ])('works in memory and leaves %s untouched', async (_, text, problem) => {
    const storage = new FakeStorage(text);
    const tab = await openTab(storage);
    tab.saveSource('weather', '// mine');

    expect(tab.savedSource('weather')).toBe('// mine');
    expect(tab.problem()).toBe(problem);
    expect(storage.text).toBe(text);
  });

  it('works in memory where there is no storage', async () => {
    const tab = await openTab(undefined);
    tab.saveSource('weather', '// mine');

    expect(tab.savedSource('weather')).toBe('// mine');
    expect(tab.problem()).toBe('blocked');
  });

  it('saves the latest text of each file once full storage has room', async () => {
    const storage = new FakeStorage();
    const tab = await openTab(storage);

    storage.full = true;
    tab.saveSource('weather', '// first');
    tab.saveSource('weather', '// second');
    expect(tab.problem()).toBe('full');

    storage.full = false;
    tab.saveSource('shop', '// third');
    expect(JSON.parse(storage.text ?? '').files).toEqual({
      weather: { source: '// second' },
      shop: { source: '// third' },
    });
  });
});
