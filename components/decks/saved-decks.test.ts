import { readFileSync } from 'node:fs';
import { expect, it, vi } from 'vitest';
import { FakeStorage, stubWindow } from '@/components/storage/testing/fake-storage';
import { findPart, withoutPart, withPart, withPartMoved } from '@/playground/files/deck/edit-deck';

const version1 = readFileSync(new URL('testing/version-1.json', import.meta.url), 'utf8');
const deck = JSON.parse(version1).decks.d17;
const stored = (storage: FakeStorage) => JSON.parse(storage.text).decks;
const retitle = (at: number, title: string) => (each) =>
  withPart(each, at, (part) => ({ ...part, title }));

/** Loads the module afresh, as a page does. */
function openTab(localStorage: FakeStorage) {
  stubWindow(localStorage);
  vi.resetModules();
  return import('./saved-decks');
}

it('opens version 1', async () => {
  const tab = await openTab(new FakeStorage(version1));
  expect(tab.decksStore.getState().problem).toBeUndefined();
  expect(tab.savedDeck('d17')).toEqual(deck);
  expect(tab.savedDeck('constructor')).toBeUndefined();
});

it('keeps what two tabs do to one deck, though neither has heard of the other', async () => {
  const storage = new FakeStorage(version1);
  const [one, other] = [await openTab(storage), await openTab(storage)];
  one.changeDeck('d17', retitle(0, 'Mine'));
  other.changeDeck('d17', retitle(1, 'Yours'));
  expect(stored(storage).d17.parts.map(({ title }) => title)).toEqual([
    'Mine',
    'Yours',
    'Chosen steps',
  ]);
});

it('loses no change while storage is full, and saves them all once there is room', async () => {
  const storage = new FakeStorage(version1);
  const tab = await openTab(storage);
  storage.full = true;
  tab.changeDeck('d17', retitle(0, 'A'), '0 title');
  tab.changeDeck('d17', retitle(0, 'Ab'), '0 title');
  tab.changeDeck('d17', (each) => withPartMoved(each, 0, 1));
  tab.changeDeck('d17', retitle(0, 'C'), '0 title');
  expect(tab.decksStore.getState().problem).toBe('full');
  expect(storage.text).toBe(version1);

  storage.full = false;
  tab.changeDeck('d17', retitle(2, 'D'), '2 title');
  expect(stored(storage).d17.parts.map(({ title }) => title)).toEqual(['C', 'Ab', 'D']);
});

it('keeps a waiting change with its part, when another tab makes room by removing one', async () => {
  const storage = new FakeStorage(version1);
  const [one, other] = [await openTab(storage), await openTab(storage)];
  storage.full = true;
  for (const at of [0, 1]) {
    one.changeDeck('d17', (each) => retitle(findPart(each, deck.parts[at], at), `Was ${at}`)(each));
  }
  storage.full = false;
  other.changeDeck('d17', (each) => withoutPart(each, 0));
  one.changeDeck('d17', (each) => each);
  expect(stored(storage).d17.parts.map(({ title }) => title)).toEqual(['Was 1', 'Chosen steps']);
});

it('stores no secret that is typed, and lets no half-typed text change another', async () => {
  const storage = new FakeStorage(version1);
  const tab = await openTab(storage);
  tab.changeDeck('d17', retitle(0, 'About server-42'));
  const notes = 'password=server-42';
  tab.changeDeck('d17', (each) => ({ ...each, notes }));
  tab.changeDeck('d17', retitle(1, `${'x '.repeat(90)}password=abc12`.padStart(200)));

  expect(stored(storage).d17.notes).toBe('password=masked-1');
  expect(stored(storage).d17.parts[0].title).toBe('About server-42');
  expect((await openTab(storage)).savedDeck('d17').parts[1].title).toMatch(/password=mask/);
});

it('gives each copy a title of its own, and does not import what it has', async () => {
  const tab = await openTab(new FakeStorage(version1));
  const second = tab.savedDeck(tab.addDeck(deck));
  const third = tab.savedDeck(tab.addDeck(second));
  expect([second.title, third.title]).toEqual(['Café talk (2)', 'Café talk (3)']);
  expect(tab.importDeck(deck)).toEqual({ id: 'd17', isNew: false });
  expect(tab.importDeck({ ...deck, notes: 'Other' }).isNew).toBe(true);
});
