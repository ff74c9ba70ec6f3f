import { LESSONS } from '../lessons';
import { REFERENCE } from '../lessons/reference';
import { expect, expectAccessible, tap, test } from './fixtures';
import { button, evidence, LESSON, selectedRow, tab } from './playground-page';

const link = (scope, name) => scope.getByRole('link', { name, exact: true });
const heading = (page, name) => page.getByRole('heading', { name, exact: true });
const dialog = (page) => page.getByRole('dialog', { name: 'Search' });
const field = (page) => dialog(page).getByRole('combobox');
const hits = (page) => dialog(page).getByRole('option');

async function search(page, query) {
  // A click that comes before the page's scripts does nothing.
  await expect(async () => {
    // A dialog that opened late covers the button.
    if (await page.getByRole('dialog').isHidden())
      await button(page, 'Search the course').click({ timeout: 5000 });
    await expect(field(page)).toBeFocused({ timeout: 1000 });
  }).toPass();
  await field(page).fill(query);
}

test.describe('a lesson', () => {
  test('lists its sections, and each heading links to itself @slow', async ({ page }) => {
    await page.goto(LESSON);
    const contents = page.getByRole('navigation', { name: 'In this lesson' });
    const sections = page.locator('article > :is(h2, h3)');
    await contents.getByRole('button').click();
    await expect(contents.getByRole('link')).toContainText(await sections.allTextContents());
    await expect(contents.getByRole('link')).toHaveCount(await sections.count());

    await link(contents, 'No handshake').click();
    await expect(heading(page, 'No handshake')).toBeInViewport();
    await link(page, 'Negotiating a version').click();
    await expect(page).toHaveURL(`${LESSON}#negotiating-a-version`);

    await page.goto('/');
    await page.goto(`${LESSON}#no-session`);
    await expect(heading(page, 'No session')).toBeInViewport();
  });

  test('leads on to the next, and the last to the review @slow', async ({ page }) => {
    const neighbours = page.getByRole('navigation', { name: 'Previous and next' });
    await page.goto(`/lessons/${LESSONS[0].slug}/`);

    for (const [position, { title }] of LESSONS.entries()) {
      await expect(heading(page, title)).toBeInViewport();
      const previous = LESSONS.slice(0, position).slice(-1);
      await expect(neighbours.getByRole('link', { name: /^Previous/ })).toContainText(
        previous.map((lesson) => lesson.title),
      );
      await neighbours.getByRole('link', { name: /^Next/ }).click();
    }
    await expect(page).toHaveURL('/progress/');
  });
});

test.describe('search', () => {
  test('finds a passage by keyboard alone, and goes to it', async ({ page }) => {
    await page.goto('/', { waitUntil: 'networkidle' });
    // The key does nothing until the page's scripts have run, and nothing shows when that is.
    await expect(async () => {
      await page.keyboard.press('/');
      await expect(page.getByRole('dialog', { name: 'Search' })).toBeVisible({ timeout: 3_000 });
    }).toPass();
    await expect(field(page)).toBeFocused();
    await page.keyboard.type('negotiating a verson');
    await expect(hits(page).first()).toContainText('Negotiating a version');
    await expectAccessible(page, 'dialog');

    await page.keyboard.press('ArrowUp');
    await expect(hits(page).last()).toHaveAttribute('aria-selected', 'true');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(dialog(page)).toBeHidden();
    await expect(heading(page, 'Negotiating a version')).toBeInViewport();
  });

  test('covers lessons, glossary and reference, and needs no network once open', async ({
    page,
    context,
  }) => {
    await page.goto('/', { waitUntil: 'networkidle' });
    await search(page, 'elicitation');
    for (const source of ['Lesson 2', 'Glossary', 'Reference']) {
      await expect(hits(page).filter({ hasText: source }).first()).toBeAttached();
    }

    await context.setOffline(true);
    await field(page).fill('-32020');
    await expect(hits(page).first()).toContainText('Header mismatch');
    // This is only in a message that the build recorded.
    await field(page).fill('2099-01-01');
    await expect(hits(page).filter({ hasText: 'Negotiating a version' })).toBeVisible();
  });

  test('opens the fold that a hit is in, from another page and on the same one @slow', async ({
    page,
  }) => {
    await page.goto('/', { waitUntil: 'networkidle' });
    await search(page, 'uriTemplate');
    await hits(page)
      .filter({ hasText: /^resources\/templates\/list/ })
      .click();
    await expect(page.getByRole('rowheader', { name: 'uriTemplate required' })).toBeVisible();

    await search(page, 'hasMore');
    await hits(page)
      .filter({ hasText: /^completion\/complete/ })
      .click();
    await expect(page.getByRole('cell', { name: /hasMore/ })).toBeInViewport();
    await expect(page.locator('details[open]')).toHaveCount(2);
  });

  test('says when nothing matches, keeps the query as text, and gives the focus back', async ({
    page,
  }) => {
    await page.goto('/');
    await search(page, '<i>zebra</i>');
    await expect(dialog(page).getByRole('status')).toHaveText(
      'Nothing in the course matches “<i>zebra</i>”.',
    );
    await page.keyboard.press('Escape');
    await expect(button(page, 'Search the course')).toBeFocused();
  });

  test('leaves a slash to the field that it is typed in @slow', async ({ page }) => {
    await page.goto('/playground/');
    await button(page, 'Search the trace').click();
    await page.getByRole('searchbox').pressSequentially('tools/call');
    await expect(page.getByRole('searchbox')).toHaveValue('tools/call');
    await page.keyboard.press('Control+k');
    await expect(field(page)).toBeFocused();
  });

  test.describe('without its index', () => {
    test.use({ expectedErrors: /search-index\.json/ });

    test('names the cause, and works on the next try @slow', async ({ page }) => {
      await page.route('**/search-index.json', (route) => route.fulfill({ status: 503 }), {
        times: 1,
      });
      await page.goto('/');
      await search(page, 'handle');
      await expect(dialog(page).getByRole('status')).toContainText('status 503');

      await button(page, 'Close').click();
      await search(page, 'handle');
      await expect(hits(page).first()).toBeVisible();
    });
  });
});

test.describe('the reference', () => {
  for (const { id, entries } of REFERENCE.filter(({ entries }) => entries)) {
    // lessons/reference/reference.test.ts runs every entry. This follows the last of each section.
    const { name } = entries.findLast(({ run, isTopic }) => run && !isTopic) ?? {};
    if (!name) continue;

    test(`opens the playground at ${name}, from ${id} @slow`, async ({ page }) => {
      await page.goto('/reference/');
      await link(page, `See it run: ${name}`).click();
      await expect(evidence(page)).toContainText(name, { ignoreCase: true });
    });
  }

  test('unfolds a recorded request and result, and is still unfolded after Back @slow', async ({
    page,
  }) => {
    await page.goto('/reference/#resources-templates-list', { waitUntil: 'networkidle' });
    const entry = page.locator('#resources-templates-list');
    const result = entry.getByRole('figure').filter({ hasText: '"resourceTemplates"' });
    await expect(entry.getByRole('figure')).toHaveCount(0);
    await entry.locator('summary').click();
    await expect(result).toBeVisible();
    await expect(entry.getByRole('rowheader', { name: 'ttlMs required' })).toBeVisible();
    await expectAccessible(page, '#resources-templates-list');

    await page.getByRole('link', { name: /^See it run: 202/ }).click();
    await expect(evidence(page)).toContainText('202 Accepted');
    await page.goBack();
    await expect(result).toBeVisible();
  });

  test('keeps its place on Back, and its links survive a reload @slow', async ({ page }) => {
    await page.goto('/reference/#error-32603');
    await link(page, 'See it run: -32603').click();
    await expect(selectedRow(page)).toContainText('-32603');
    await page.goBack();
    await expect(link(page, 'See it run: -32603')).toBeInViewport();

    await page.goForward();
    await page.reload();
    await expect(selectedRow(page)).toContainText('-32603');
  });

  test('an address with a step that never comes says so @slow', async ({ page }) => {
    await page.goto('/playground/?scenario=one-call&at=nowhere');
    await expect(page.getByText('ended before "nowhere"')).toBeVisible();
  });
});

test('a term explains itself in place, and leads to the glossary @slow', async ({ page }) => {
  await page.goto(LESSON);
  await page.getByRole('article').locator('button[popovertarget]').first().click();
  const definition = page.getByRole('article').getByRole('definition');
  await expect(definition).toBeInViewport({ ratio: 1 });
  const term = await definition.locator('b').textContent();

  await link(definition, 'Glossary').click();
  await expect(
    page.getByRole('term').and(page.locator(`dt:has(a:text-is("${term}"))`)),
  ).toBeInViewport();
});

test('the scenario menu has every group on its own page, and one beside a lesson @slow', async ({
  page,
}) => {
  const menu = page.getByRole('combobox', { name: 'Scenario' });
  const labels = () => menu.locator('optgroup').evaluateAll((all) => all.map(({ label }) => label));
  await page.goto('/playground/');
  await expect
    .poll(labels)
    .toEqual(
      expect.arrayContaining(['4 · Going remote', 'From the reference', 'Samples to use by hand']),
    );

  await page.goto(LESSON);
  await menu.selectOption('cart');
  await expect(menu).toHaveValue('cart');
  expect(await labels()).toEqual(['2 · Connecting a client']);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

  test('the menu reaches every page', async ({ page }) => {
    await page.goto('/', { waitUntil: 'networkidle' });
    const site = page.getByRole('navigation', { name: 'Site' });
    await tap(button(page, 'Menu'));
    await expect(site.getByRole('link')).toHaveCount(LESSONS.length + 5);
    await expect(link(site, 'Glossary')).toBeInViewport({ ratio: 1 });
    await tap(link(site, 'Glossary'));
    await expect(heading(page, 'Glossary')).toBeVisible();
    await expect(site.getByRole('link')).toHaveCount(0);
  });

  test('a result brings the lesson out from behind the playground @slow', async ({ page }) => {
    await page.goto(LESSON, { waitUntil: 'networkidle' });
    await tap(tab(page, 'Playground'));
    await search(page, 'declaring a capability');
    await tap(hits(page).first());
    await expect(heading(page, 'Declaring a capability')).toBeInViewport();
  });
});

test.describe('on paper', () => {
  test.use({ viewport: { width: 700, height: 900 }, colorScheme: 'dark' });

  for (const { number, slug } of LESSONS) {
    test(`lesson ${number} is whole, dark on white, and without controls @slow`, async ({
      page,
    }) => {
      await page.goto(`/lessons/${slug}/`, { waitUntil: 'networkidle' });
      await tab(page, 'Playground').click();
      await page.emulateMedia({ media: 'print' });

      await expect(heading(page, 'Recap')).toBeVisible();
      await expect(page.locator('html')).toHaveCSS('overflow-y', 'visible');
      await expect(page.locator('body')).toHaveCSS('color', 'rgb(29, 32, 39)');
      await expect(page.getByRole('banner')).toBeHidden();
      await expect(page.getByRole('region', { name: 'Playground' })).toBeHidden();
      await expect(page.getByRole('button', { name: /^(Try|Confirm|Start|Run up)/ })).toHaveCount(
        0,
      );
      const cards = page.getByRole('list', { name: 'Cards to sort' }).getByRole('listitem');
      expect(await cards.count()).toBeGreaterThan(5);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(700);
    });
  }
});
