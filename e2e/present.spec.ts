import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './fixtures';
import { button, finish, openScenario } from './playground-page';
import { click, controls, present, title } from './present-page';
import { findSlideFaults } from './slide-faults';

test.use({ viewport: { width: 1024, height: 768 } });

const marked = (page: Page) => page.locator('mark');
const prediction = (page: Page) => page.getByRole('group', { name: 'Predict the next message' });

async function clickUntil(page: Page, text: string) {
  while (!(await page.getByRole('main').innerText()).includes(text)) await click(page);
}

test('one-call is presented from start to end with a clicker’s keys alone', async ({ page }) => {
  await present(page, 'scenario=one-call');
  await expect(title(page)).toHaveText('One call, end to end');
  await page.keyboard.press('F5');
  await page.waitForFunction(() => document.fullscreenElement);

  const slides = [];
  while (!(await page.getByText('End of the run').isVisible())) {
    await click(page);
    await expect.poll(() => findSlideFaults(page)).toEqual([]);
    slides.push({
      step: Number(/Step (\d+)/.exec(await controls(page).innerText())[1]),
      marked: (await marked(page).allTextContents()).join(' '),
      isPrediction: await prediction(page).isVisible(),
    });
  }

  const steps = slides.filter(({ isPrediction }) => !isPrediction);
  expect(steps.map(({ step }) => step)).toEqual(steps.map((_, at) => at + 1));
  expect(slides).toHaveLength(steps.length + 2);
  const afterPrediction = slides[slides.findLastIndex(({ isPrediction }) => isPrediction) + 1];
  expect(afterPrediction.marked).toContain('"resultType": "input_required"');
  await expect(page.getByRole('main')).toContainText('Table for 2 booked for Friday at 19:30');

  await click(page, 'PageUp');
  await expect(controls(page)).toContainText(`Step ${steps.length - 1}`);
  await page.keyboard.press('.');
  await expect(button(page, 'Show the slide')).toBeVisible();
  await page.keyboard.press('PageDown');
  await expect(button(page, 'Show the slide')).toBeHidden();
  await expect(controls(page)).toContainText(`Step ${steps.length - 1}`);
});

test('a prediction is put to the room before anything gives it away', async ({ page }) => {
  await present(page, 'scenario=one-call&at=request:tools/call');
  await expectAccessible(page);
  await click(page);
  await expect(prediction(page).getByRole('listitem')).toHaveCount(3);
  await expect(page.getByRole('main')).not.toContainText('input_required');
  await expect(page.getByRole('img', { name: 'Right' })).toHaveCount(0);

  await click(page);
  const right = page
    .getByRole('listitem')
    .filter({ has: page.getByRole('img', { name: 'Right' }) });
  await expect(right).toContainText('A result that ends the call');
  await expectAccessible(page);
});

test('notes can be hidden, and fast presses are each one step @slow', async ({ page }) => {
  await present(page, 'scenario=one-call');
  for (let press = 0; press < 5; press++) await page.keyboard.press('ArrowRight');
  await expect(controls(page)).toContainText('Step 5');
  await expect(page.getByRole('note')).toBeVisible();
  await page.keyboard.press('n');
  await expect(page.getByRole('note')).toHaveCount(0);
});

test('the clicker sends a form as the presenter has filled it in @slow', async ({ page }) => {
  await present(page, 'scenario=one-call&at=input-request');
  await page.getByRole('checkbox').check();
  await click(page);
  await expect(page.getByRole('group', { name: 'This step’s message' })).toContainText(
    '"terrace": true',
  );
});

test('a form that is gone back to and changed is sent anew @slow', async ({ page }) => {
  const message = page.getByRole('group', { name: 'This step’s message' });
  await present(page, 'scenario=one-call&at=input-request');
  await click(page);
  await expect(message).toContainText('"terrace": false');
  await click(page, 'PageUp');
  await page.getByRole('checkbox').check();
  await click(page);
  await expect(message).toContainText('"terrace": true');
});

test('a lesson’s scenarios come in order, and a reload keeps the place @slow', async ({ page }) => {
  await page.goto('/lessons/connecting-a-client/');
  await page.getByRole('link', { name: 'Present' }).click();
  await page.waitForURL(/present/);
  await expect(title(page)).toHaveText('One call, end to end');
  await clickUntil(page, 'End of the run');
  await click(page);
  await expect(page.getByRole('status')).toContainText('What a server never sees');

  await page.reload();
  await expect(page.getByRole('status')).toContainText('What a server never sees');
  await click(page, 'PageUp');
  await expect(page.getByRole('main')).toContainText('Table for 2 booked for Friday at 19:30');
  await page.reload();
  await expect(page.getByRole('main')).toContainText('End of the run');

  await page.getByRole('combobox', { name: 'Scenario' }).selectOption({ index: 2 });
  await expect(page.getByRole('note')).toHaveText('Next is a question for the room.');
  await click(page);
  await expect(prediction(page)).toContainText('you declined');
});

test('a run that was prepared in the playground keeps its decisions @slow', async ({ page }) => {
  await openScenario(page, 'one-call');
  await finish(page, 'Deny');
  await button(page, 'More').click();
  await button(page, 'Present').click();
  await expect(title(page)).toHaveText('One call, end to end');

  await clickUntil(page, 'You denied this');
  await click(page);
  await expect(page.getByRole('group', { name: 'This step’s message' })).toHaveText('Deny');
});

test('the run goes back to the playground at its step, and can be presented again @slow', async ({
  page,
}) => {
  await present(page, 'scenario=one-call&at=consent-request');
  await click(page, 'PageUp');
  await click(page);
  await expect(page.getByRole('link', { name: 'Stop presenting' })).toHaveAttribute('href', /#run/);
  await page.getByRole('link', { name: 'Stop presenting' }).click();
  await button(page, 'Deny').click();

  await button(page, 'More').click();
  await button(page, 'Present').click();
  await expect(title(page)).toHaveText('One call, end to end');
  await clickUntil(page, 'You denied this');
});

test('an address that names nothing says so', async ({ page }) => {
  await present(page, 'lesson=nowhere');
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'no lesson called “nowhere”',
  );
});
