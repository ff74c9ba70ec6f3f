import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';

const TIMEOUT = 90_000;
const LESSON = 'lessons/connecting-a-client/';
const EXERCISE = 'retry-loop';

export const button = (name: string): string =>
  `//button[normalize-space()="${name}"][not(@aria-disabled="true")]`;
const text = (words: string): string => `//*[@id="playground-pane"][contains(., "${words}")]`;

async function has(driver: Page, xpath: string): Promise<boolean> {
  return (
    (await driver.evaluate(
      `document.evaluate(${JSON.stringify(xpath)}, document, null, 3).booleanValue`,
    )) === true
  );
}

export async function waitFor(driver: Page, xpath: string): Promise<void> {
  const end = Date.now() + TIMEOUT;
  while (!(await has(driver, xpath))) {
    await sleep(100);
    if (Date.now() < end) continue;
    const shown = await driver.evaluate('document.querySelector("[data-playground]").innerText');
    throw new Error(`Never saw ${xpath}. The page says:\n${String(shown).slice(-600)}`);
  }
}

export async function press(driver: Page, xpath: string): Promise<void> {
  await waitFor(driver, xpath);
  await driver.evaluate(
    `document.evaluate(${JSON.stringify(xpath)}, document, null, 9).singleNodeValue.scrollIntoView({ block: 'center' })`,
  );
  await driver.click(xpath);
}

async function oneCall(driver: Driver, site: string, transport: string): Promise<void> {
  await driver.visit(site + LESSON);
  await waitFor(driver, button('Step'));
  await press(driver, `//*[@id="playground-pane"]//label[normalize-space()="${transport}"]`);
  for (const decision of ['Allow', 'Submit']) {
    await press(driver, button('Play'));
    await press(driver, button(decision));
  }
  await press(driver, button('Play'));
  await waitFor(driver, text('All set. Table for 2 booked for Friday at 19:30'));
  await press(driver, '//*[@role="option"][contains(@aria-label, "retry")]');
  await press(driver, button('Wire'));
  await waitFor(driver, text(transport === 'HTTP' ? 'mcp-method: tools/call' : 'inputResponses'));
}

async function exercise(driver: Driver, site: string): Promise<void> {
  async function check(): Promise<void> {
    await driver.visit(site + LESSON);
    await waitFor(driver, button('Step'));
    await press(driver, `//*[@id="exercise-${EXERCISE}"]//button`);
    await waitFor(driver, '//*[contains(@class, "monaco-editor")][contains(., "export")]');
    await press(driver, button('Check'));
  }

  await check();
  await waitFor(driver, '//*[@role="status"][contains(., " of ")][contains(., "passed")]');

  // It goes in as saved work, since Monaco would indent and close brackets if it were typed.
  const source = readFileSync(
    `lessons/02-connecting-a-client/exercises/${EXERCISE}/solution.ts`,
    'utf8',
  );
  const saved = {
    format: 'building-with-mcp/code',
    version: 1,
    files: { [`exercise/${EXERCISE}`]: { source } },
  };
  await driver.evaluate(
    `localStorage.setItem('${saved.format}', ${JSON.stringify(JSON.stringify(saved))})`,
  );
  await check();
  await waitFor(driver, text('All checks passed'));
}

export const CHECKS: Record<string, (driver: Driver, site: string) => Promise<void>> = {
  'one-call over stdio': (driver, site) => oneCall(driver, site, 'stdio'),
  'one-call over HTTP': (driver, site) => oneCall(driver, site, 'HTTP'),
  'an exercise, failed and then passed': exercise,
};

/** The little that the checks need of a browser. Elements are found by XPath. */
export interface Driver {
  version: string;
  visit(url: string): Promise<unknown>;
  /** Runs an expression in the page. */
  evaluate(expression: string): Promise<unknown>;
  click(xpath: string): Promise<void>;
  close(): Promise<void>;
}

export type Page = Pick<Driver, 'visit' | 'evaluate' | 'click'>;
