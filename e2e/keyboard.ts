import type { Locator } from '@playwright/test';
import { expect } from './fixtures';

const MOST_PRESSES = 400;

/** Reaches an element with Tab or Shift+Tab alone. In a radio group, the arrows then choose it. */
export async function tabTo(target: Locator) {
  const { keyboard } = target.page();
  await expect(target).toBeEnabled();
  const element = await target.elementHandle();

  for (let presses = 0; presses < MOST_PRESSES; presses++) {
    const key = await element.evaluate((wanted) => {
      const focused = document.activeElement;
      if (focused === wanted) return undefined;
      const isSameGroup = focused.form === wanted.form && focused.name === wanted.name;
      if (wanted.type === 'radio' && focused.type === 'radio' && isSameGroup) return 'ArrowDown';
      const isBehind = focused.compareDocumentPosition(wanted) & Node.DOCUMENT_POSITION_PRECEDING;
      // In the editor, Tab indents unless it follows Escape.
      return `${focused.closest('[data-editor]') ? 'Escape ' : ''}${isBehind ? 'Shift+Tab' : 'Tab'}`;
    });
    if (!key) return;
    for (const each of key.split(' ')) await keyboard.press(each);
  }
  throw new Error(`The keyboard cannot reach ${target}.`);
}

export async function press(target: Locator, key = 'Enter') {
  await tabTo(target);
  await target.page().keyboard.press(key);
}
