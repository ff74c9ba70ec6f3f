import type { Locator } from '@playwright/test';
import quiz from '../lessons/02-connecting-a-client/checkpoint';
import predictions from '../lessons/02-connecting-a-client/predictions';
import set from '../lessons/02-connecting-a-client/sort';
import { EXERCISES } from '../lessons/testing/exercises';
import { codeBox } from './editor-page';
import { card, summary, WHILE_CHECKING } from './exercise-page';
import { expect, test } from './fixtures';
import { press, tabTo } from './keyboard';
import { button, selectedRow } from './playground-page';

const exercises = EXERCISES.filter(({ lesson }) => lesson === '02-connecting-a-client');
const shown = (text: string) => text.replaceAll('`', '');

async function answerRightly(question: Locator, { options }) {
  await press(
    question.getByRole('radio', { name: shown(options.find(({ right }) => right).text) }),
    'Space',
  );
  await press(question.getByRole('button', { name: 'Confirm answer' }));
  await expect(question).toContainText('Your answer · Right');
}

test('lesson 2 is finished by keyboard alone @slow', async ({ page, context }) => {
  test.setTimeout(8 * 60_000);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/');
  await press(page.getByRole('link', { name: /^Connecting a client/ }));

  await test.step('the walkthrough, with each step in words', async () => {
    await tabTo(button(page, 'Step'));
    const heard = [];
    for (const decision of ['Allow', 'Submit', undefined]) {
      await expect(button(page, 'Step')).toBeEnabled();
      while (await button(page, 'Step').isEnabled()) {
        const position = Number(await page.getByRole('slider').last().inputValue()) + 1;
        await page.keyboard.press('ArrowRight');
        await expect(selectedRow(page)).toHaveAttribute('aria-posinset', String(position));
        heard.push(await selectedRow(page).getAttribute('aria-label'));
      }
      if (decision) await press(button(page, decision));
    }
    expect(heard).toContain('restaurant server to restaurant client: input_required');
    expect(heard.at(-1)).toContain('host to user: reply, All set.');
  });

  await test.step('the predictions', async () => {
    for (const prediction of predictions) {
      const question = page
        .getByRole('group', { name: 'Predict the next message' })
        .filter({ hasText: shown(prediction.prompt) });
      await answerRightly(question, prediction);
    }
  });

  await test.step('the exercises', async () => {
    for (const exercise of exercises) {
      await press(card(page, exercise).getByRole('button'));
      await page.evaluate((text) => navigator.clipboard.writeText(text), exercise.solution);
      await press(codeBox(page), 'ControlOrMeta+A');
      for (const key of ['Delete', 'ControlOrMeta+V', 'ControlOrMeta+Enter'])
        await page.keyboard.press(key);
      await expect(summary(page)).toContainText('All checks passed', WHILE_CHECKING);
      await press(button(page, 'Back to the lesson'));
    }
  });

  await test.step('the sort and the checkpoint', async () => {
    const sort = page.getByRole('group', { name: 'Card sort' });
    for (const { text, bin } of set.cards) {
      await expect(sort.getByRole('group', { name: 'Card to sort' })).toHaveText(shown(text));
      await press(sort.getByRole('button', { name: bin }));
    }
    for (const [at, question] of quiz.questions.entries()) {
      await answerRightly(page.getByRole('group', { name: `Question ${at + 1}` }), question);
    }
  });

  await press(page.getByRole('banner').getByRole('link', { name: 'Progress' }));
  const total = exercises.length + predictions.length + 3;
  await expect(page.getByRole('group', { name: 'Lesson 2', exact: true })).toContainText(
    `${total} of ${total} finished`,
  );
});
