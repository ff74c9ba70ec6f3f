import type { Page } from '@playwright/test';
import { COMMAND, SERVE, test } from './command';
import { fillForm } from './fill-form';
import { expect, expectAccessible, expectFitsPhone } from './fixtures';
import { press } from './keyboard';
import { callTool, holdSwitch, mode, openItem, openSample, outcome } from './lab-page';
import {
  button,
  evidence,
  exportTrace,
  finish,
  openScenario,
  rows,
  selectedRow,
  stepOn,
} from './playground-page';
import { shareLink } from './share-page';

const card = (page: Page) => page.getByRole('group', { name: /^Task of / });
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const methodsIn = ({ events }) => events.flatMap(({ message }) => message?.method ?? []);

async function call(page: Page, tool: string, typed: object) {
  await openItem(page, tool);
  await fillForm(page.getByRole('region', { name: 'List of tools' }).getByRole('form'), typed);
  await button(page, 'Call').click();
}

for (const transport of ['stdio', 'HTTP'] as const) {
  test(`a task is stepped to its end over ${transport}, and reopens from a link @slow`, async ({
    page,
    context,
  }) => {
    await openScenario(page, 'task', transport);
    await finish(page, 'Allow');
    await expect(card(page)).toContainText('input_required');
    await expect(rows(page).filter({ hasText: /2 .*polls/ })).toHaveCount(1);
    await button(page, 'Submit').click();
    await stepOn(page);
    await expect(evidence(page)).toContainText('It is ready: Tides (1080p).mp4');
    await expect(card(page)).toBeHidden();
    const trace = await exportTrace(page);
    expect(methodsIn(trace)).toContain('tasks/update');

    const other = await context.newPage();
    await other.goto(await shareLink(page));
    await expect(other.getByText('End of the run')).toBeVisible();
    expect(await exportTrace(other)).toEqual(trace);
  });
}

test('beside a lesson, a task is shown, and cancelled between two polls @slow', async ({
  page,
}) => {
  await page.goto('/embed/?scenario=task&at=tasks:working');
  await expect(card(page)).toContainText('Rendering the scenes');
  await expectAccessible(page);

  await button(page, 'Cancel the task').dblclick();
  await expect(heading(page, 'You cancel the task')).toBeVisible();
  await stepOn(page);
  await expect(evidence(page)).toContainText('There is no film. The user cancelled the task.');
});

test('a call by hand shows its task, and then its real result and duration', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 768 });
  await openSample(page, 'chores');
  await callTool(page, 'confirm_delete');
  await expect(button(page, 'Submit')).toBeVisible();
  await expect(outcome(page).getByRole('group', { name: 'Task of confirm_delete' })).toBeInViewport(
    { ratio: 0.9 },
  );
  await button(page, 'Submit').click();
  await expect(outcome(page)).toContainText('notes.txt would be deleted.');
  await expect(outcome(page)).toContainText('It ran as a task, with 2 polls in 2 s.');

  await button(page, 'Call').click();
  await expect(button(page, 'Submit')).toBeVisible();
  await expectFitsPhone(outcome(page).getByRole('group', { name: 'Task of confirm_delete' }));
  await press(button(page, 'Cancel the task'));
  await expect(outcome(page)).toContainText('The user cancelled the task.');
  await expect(button(page, 'Submit')).toBeHidden();
});

test('a task outlives a client that is restarted under Break @slow', async ({ page }) => {
  await page.goto('/playground/?scenario=task&transport=http&at=tasks:working');
  await expect(card(page)).toBeVisible();
  await mode(page, 'Break');
  await holdSwitch(page).check();
  await button(page, 'Restart the client').click();
  await expect(selectedRow(page)).toContainText('you restart it');
  await finish(page, 'Submit');
  await mode(page, 'Inspect');
  await expect(evidence(page)).toContainText('It is ready');
  expect(
    methodsIn(await exportTrace(page)).filter((each) => each === 'server/discover'),
  ).toHaveLength(2);
});

test('the other replica finds a task in the shared store @slow', async ({ page }) => {
  await page.goto('/playground/?scenario=task-shared-store&at=tasks:completed');
  await expect(page.getByText('This replica did not start the task.')).toBeVisible();
});

test('a real server’s task is followed through the bridge, and cancelled @slow', async ({
  page,
  start,
}) => {
  const { address } = await start([...SERVE, '--', ...COMMAND, 'sample', 'chores']);
  await page.goto(address);
  await call(page, 'slow_compute', { '/seconds': '1' });
  await expect(outcome(page)).toContainText('That took 1 s.');

  await call(page, 'slow_compute', { '/seconds': '3000' });
  await button(page, 'Cancel the task').click();
  await expect(outcome(page)).toContainText('The user cancelled the task.');
  expect(methodsIn(await exportTrace(page))).toContain('tasks/cancel');
  await mode(page, 'Rules');
  await expect(page.getByText('No rule broken so far')).toBeVisible();
});
