import { LESSONS } from '../lessons';
import { expect, test } from './fixtures';

test('the home page has the course, then the further lessons, and its scenarios folded away', async ({
  page,
}) => {
  await page.goto('/');
  const titlesUnder = (name: string) =>
    page
      .locator('section', { has: page.getByRole('heading', { name, exact: true }) })
      .getByRole('heading', { level: 3 });
  const titles = LESSONS.map(({ title }) => title);
  await expect(titlesUnder('The course')).toHaveText(titles.slice(0, 5));
  await expect(titlesUnder('Going further')).toHaveText(titles.slice(5));
  await expect(page.getByText(/^About \d+ minutes$/)).toHaveCount(titles.length);

  const scenario = page.locator('details a[href$="scenario=one-call"]');
  await expect(scenario).toBeHidden();
  await page.getByText(/^All \d+ scenarios$/).click();
  await scenario.click();
  await expect(page).toHaveURL('/playground/?scenario=one-call');
});
