import type { Locator, Page } from '@playwright/test';
import quiz from '../lessons/02-connecting-a-client/checkpoint';
import { expect, expectAccessible, test } from './fixtures';

async function openCheckpoint(page: Page) {
  await page.goto('/lessons/connecting-a-client/');
  const checkpoint = page.getByRole('group', { name: 'Checkpoint quiz' });
  await expect(checkpoint.getByRole('radio').first()).toBeEnabled();
  return {
    checkpoint,
    handshake: checkpoint.getByRole('group', { name: 'Question 1 of 2' }),
    state: checkpoint.getByRole('group', { name: 'Question 2 of 2' }),
  };
}

async function answer(question: Locator, name: string) {
  await question.getByRole('radio', { name }).check();
  await question.getByRole('button', { name: 'Confirm answer' }).click();
}

test('answering explains every option of that question, and of no other', async ({ page }) => {
  const { handshake, state } = await openCheckpoint(page);
  await expect(handshake.getByRole('button', { name: 'Confirm answer' })).toBeDisabled();

  await answer(handshake, 'It remembers both');

  await expect(handshake.getByText('Not quite.')).toBeVisible();
  const options = handshake.getByRole('listitem');
  await expect(options.filter({ hasText: 'It remembers both' })).toContainText(
    'Your answer · Wrong',
  );
  await expect(options.filter({ hasText: 'It reads both' })).toContainText('Right');
  for (const { explanation, run } of quiz.questions[0].options) {
    await expect(handshake.getByText(explanation.replaceAll('`', ''))).toBeVisible();
    if (run) await expect(handshake.getByText(run.label)).toBeVisible();
  }
  await expect(state.getByRole('listitem')).toHaveCount(0);
  await expectAccessible(page, '[aria-label="Checkpoint quiz"]');
});

test('a retake clears the answers and can better the score @slow', async ({ page }) => {
  const { checkpoint, handshake, state } = await openCheckpoint(page);
  await answer(handshake, 'It reads both');
  await answer(state, 'Mcp-Session-Id');
  await expect(checkpoint.getByRole('status')).toHaveText('You got 1 of 2 right.');

  await checkpoint.getByRole('button', { name: 'Retake' }).click();
  await expect(handshake.getByRole('radio').first()).toBeFocused();
  await expect(checkpoint.getByRole('radio', { checked: true })).toHaveCount(0);

  await answer(handshake, 'It reads both');
  await answer(state, 'One tool returns an id');
  await expect(checkpoint.getByRole('status')).toHaveText('You got 2 of 2 right.');
  await expectAccessible(page, '[aria-label="Checkpoint quiz"]');
});

test('the keyboard can pass over options before it answers @slow', async ({ page }) => {
  const { handshake } = await openCheckpoint(page);
  await handshake.getByRole('radio').first().focus();

  for (const key of ['ArrowDown', 'ArrowDown', 'Tab', 'Enter']) await page.keyboard.press(key);

  await expect(handshake.getByText(/That’s right\. Here is why/)).toBeFocused();
});
