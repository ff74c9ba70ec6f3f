import { vi } from 'vitest';

/** Storage with room for one key. */
export class FakeStorage {
  full = false;
  constructor(public text: string | null = null) {}

  getItem() {
    return this.text;
  }

  setItem(_key: string, text: string) {
    if (this.full) throw new DOMException('No room', 'QuotaExceededError');
    this.text = text;
  }
}

/** Gives a store that has yet to be imported a window with this storage. */
export function stubWindow(localStorage: FakeStorage | undefined) {
  const window = Object.assign(new EventTarget(), { localStorage });
  vi.stubGlobal('window', window);
  return window;
}
