import type { Page } from '@playwright/test';

export const dock = (page: Page) => page.getByRole('region', { name: /^View of / });

/** The document of the view that is on show, which is two frames deep. */
export const inView = (page: Page) =>
  dock(page)
    .locator('iframe')
    .filter({ visible: true })
    .contentFrame()
    .locator('iframe')
    .contentFrame();

export const control = (page: Page, name: string) =>
  inView(page).getByRole('button', { name, exact: true });

/** The page as the checks in scripts/hostile-view/ take it. */
export const driverFor = (page: Page) => ({
  visit: (url) => page.goto(url),
  evaluate: (expression) => page.evaluate(expression),
  click: (xpath) => page.click(`xpath=${xpath}`),
});
