import { mkdirSync, writeFileSync } from 'node:fs';
import { SERVE, test } from './command';
import { readCode, runCode } from './editor-page';
import { expect, expectAccessible } from './fixtures';
import { press } from './keyboard';
import { mode, openItem, openSample, section } from './lab-page';
import {
  button,
  evidence,
  exportTrace,
  finish,
  openScenario,
  rows,
  selectedRow,
  stepOn,
  tab,
} from './playground-page';
import { importTrace, shareLink } from './share-page';

const DIGEST = /^sha256:[\da-f]{64}$/;
const skills = (page) => page.getByRole('region', { name: 'Skills' });

for (const transport of ['stdio', 'HTTP'] as const) {
  test(`a skill is loaded in stages over ${transport}, and its link has the same messages${transport === 'HTTP' ? ' @slow' : ''}`, async ({
    page,
    browser,
  }) => {
    await openScenario(page, 'load-a-skill', transport);
    await stepOn(page);
    await expect(
      page.getByRole('heading', {
        name: 'Let the model load the skill claim-expenses from expenses?',
      }),
    ).toBeVisible();
    await tab(page, 'Who sees what').click();
    await expect(evidence(page)).toContainText('Claim back money');
    await expect(evidence(page)).not.toContainText('whichever is lower');

    await button(page, 'Allow').click();
    await finish(page, 'Allow');
    await expect(evidence(page)).toContainText(/whichever is lower.*€35.*you pay the rest/s);
    await expect(evidence(page)).not.toContainText('Take the train');

    const clean = await browser.newPage();
    await clean.goto(await shareLink(page));
    await expect(selectedRow(clean)).toContainText('reply');
    expect(await exportTrace(clean)).toEqual(await exportTrace(page));
    await clean.close();
  });
}

test('a skill’s files are read and checked by hand, at 360 px', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await openSample(page, 'expenses');
  await openItem(page, 'claim-expenses');
  await expect(button(page, 'Read SKILL.md')).toBeInViewport();
  await press(button(page, 'Read SKILL.md'));
  await expect(skills(page).getByText('Its size, digest and front matter match')).toBeInViewport();
  await expect(skills(page)).toContainText('whichever is lower');
  const [listed, read] = await skills(page).getByText(DIGEST).allInnerTexts();
  expect(read).toBe(listed);

  await press(skills(page).getByText('Get a skill that is not listed'));
  await page.getByRole('textbox', { name: 'The skill’s URI' }).fill('skill://none/SKILL.md');
  await button(page, 'Get').click();
  await expect(skills(page)).toContainText('Error -32602');
  expect(await skills(page).evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);
  await expectAccessible(page);
});

test('a file that does not match is marked by hand, and then breaks a rule @slow', async ({
  page,
}) => {
  await openSample(page, 'outdated');
  await openItem(page, 'water-the-lawn');
  await button(page, 'Read SKILL.md').click();
  await expect(skills(page)).toContainText('A host must not use this file');
  expect(new Set(await skills(page).getByText(DIGEST).allInnerTexts()).size).toBe(2);
  await button(page, 'Get the entry again').click();
  await expect(skills(page)).toContainText('The server has sent it');
  await mode(page, 'Rules');
  await expect(page.getByText('The entry is still the same').first()).toBeVisible();
});

test('the learner loads a skill as the model @slow', async ({ page }) => {
  await openSample(page, 'expenses');
  await section(page, 'Model');
  await page.getByRole('textbox', { name: 'Your prompt' }).fill('How do I get to Oslo?');
  await button(page, 'Be the model').click();
  const turn = page.getByRole('group', { name: 'You are the model' });
  await expect(turn).toContainText('skill://plan-a-trip/SKILL.md');
  await turn.getByRole('textbox', { name: 'uri' }).fill('skill://plan-a-trip/SKILL.md');
  await button(page, 'Submit').click();
  await button(page, 'Allow').click();
  await expect(turn).toContainText(/from the MCP server "expenses".*Take the train/s);
});

test('a refusal shows both digests, also in its exported trace and on a slide @slow', async ({
  page,
}) => {
  await openScenario(page, 'skill-mismatch');
  await finish(page, 'Allow');
  await rows(page).filter({ hasText: 'mismatch' }).click();
  await expect(evidence(page).getByText(DIGEST)).toHaveCount(2);
  await expectAccessible(page);
  const trace = await exportTrace(page);

  await openScenario(page, 'one-call');
  await importTrace(page, 'lawn.json', JSON.stringify(trace));
  await expect(page.getByRole('combobox', { name: 'Scenario' })).toContainText('lawn.json');
  await stepOn(page);
  await rows(page).filter({ hasText: 'mismatch' }).click();
  await expect(evidence(page).getByText(DIGEST)).toHaveCount(2);
  await button(page, 'Back').click();
  await expect(page.getByText('A host must not use this file')).toBeVisible();

  await page.goto('/present/?scenario=skill-mismatch&at=skills:mismatch');
  await expect(page.getByText('SKILL.md is refused')).toBeVisible();
});

test('the fix to a skill’s entry, made in the editor, makes its file match @slow', async ({
  page,
}) => {
  await openSample(page, 'outdated');
  await mode(page, 'Edit');
  await runCode(page, (await readCode(page)).replace("': original", "': edited"));
  await mode(page, 'Use');
  await openItem(page, 'water-the-lawn');
  await button(page, 'Read SKILL.md').click();
  await expect(skills(page)).toContainText(/front matter match.*90 minutes/s);
});

test('a real server’s skill, as Windows saves it, is read through the bridge @slow', async ({
  page,
  start,
}, info) => {
  const folder = info.outputPath('skills');
  mkdirSync(`${folder}/tea`, { recursive: true });
  const text =
    '\uFEFF---\r\nname: tea\r\ndescription: >\r\n  Make tea.\r\n---\r\nBoil to 80 °C.\r\n';
  writeFileSync(`${folder}/tea/SKILL.md`, text);
  const server = [process.execPath, 'cli/testing/servers/sdk-skills.mjs', folder];
  await page.goto((await start([...SERVE, '--', ...server])).address);

  await openItem(page, 'tea');
  await button(page, 'Read SKILL.md').click();
  await expect(skills(page)).toContainText(/front matter match.*Boil to 80 °C/s);
  await button(page, 'Read leaf.bin').click();
  await expect(skills(page)).toContainText('Its size and digest match');
});
