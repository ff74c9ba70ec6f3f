import { expect, test } from './fixtures';
import {
  button,
  evidence,
  exportTrace,
  finish,
  LESSON,
  openScenario,
  rows,
  selectedRow,
  stepOn,
  switchTransport,
  tab,
} from './playground-page';

const ANSWER = 'All set. Table for 2 booked for Friday at 19:30, indoors.';

for (const transport of ['stdio', 'HTTP'] as const) {
  test(`one-call runs from start to final answer over ${transport}`, async ({ page }) => {
    await page.goto(LESSON);
    await switchTransport(page, transport);
    await finish(page, 'Allow', 'Submit');
    await expect(evidence(page)).toContainText(ANSWER);

    const trace = await exportTrace(page);
    expect(trace).toMatchObject({ format: 'building-with-mcp/trace', version: 1 });
    const wire = trace.events.filter(({ type }) => type === 'wire');
    const messages = wire.map(({ message }) => message);
    expect(messages.map(({ method, result }) => method ?? result.resultType)).toEqual([
      'server/discover',
      'complete',
      'tools/list',
      'complete',
      'tools/call',
      'input_required',
      'tools/call',
      'complete',
    ]);

    const [call, question, retry, result] = messages.slice(4);
    expect([question.id, result.id]).toEqual([call.id, retry.id]);
    expect(retry.id).not.toBe(call.id);
    expect(question.result.requestState).toMatch(/\S{20}/);
    expect(retry.params.requestState).toBe(question.result.requestState);
    expect(retry.params.inputResponses).toEqual({
      sitting: { action: 'accept', content: { time: '19:30', terrace: false } },
    });

    for (const { params } of messages.filter(({ method }) => method)) {
      expect(params._meta).toMatchObject({
        'io.modelcontextprotocol/protocolVersion': '2026-07-28',
        'io.modelcontextprotocol/clientCapabilities': { elicitation: {} },
      });
    }
    expect(JSON.stringify(wire)).not.toMatch(/initialize|mcp-session-id/i);

    const heads = wire.flatMap(
      ({ request, response }) => request?.headers['mcp-method'] ?? response?.status ?? [],
    );
    expect(heads).toEqual(
      transport === 'stdio'
        ? []
        : ['server/discover', 200, 'tools/list', 200, 'tools/call', 200, 'tools/call', 200],
    );
  });
}

test('consent and the form say who is asking for what @slow', async ({ page }) => {
  await openScenario(page, 'one-call');
  await stepOn(page);
  const consent = page.getByRole('group', { name: 'Let the model call book_table on restaurant' });
  await expect(consent).toContainText('"guests": 2, "day": "Friday"');
  await expect(consent).toBeFocused();

  await button(page, 'Allow').click();
  await expect(button(page, 'Step')).toBeFocused();
  await stepOn(page);
  const form = page.getByRole('group', { name: /restaurant asks: When would you like/ });
  await form.locator('[name="/time"]').selectOption('21:00');
  await form.locator('[name="/terrace"]').check();
  await button(page, 'Submit').click();
  await stepOn(page);
  await expect(evidence(page)).toContainText('at 21:00, on the terrace');
});

test('going back and denying forks the run, and no call is sent', async ({ page }) => {
  await openScenario(page, 'one-call');
  await finish(page, 'Allow', 'Submit');
  await rows(page).filter({ hasText: 'may I?' }).click();
  await expect(page.getByText('You allowed this.')).toBeVisible();

  await button(page, 'Deny').click();
  await expect(selectedRow(page)).toHaveText('denied');
  await stepOn(page);
  await expect(evidence(page)).toContainText('You denied the call');
  expect(JSON.stringify(await exportTrace(page))).not.toContain('tools/call');
});

for (const action of ['Decline', 'Cancel']) {
  test(`${action} reaches the server @slow`, async ({ page }) => {
    await openScenario(page, 'one-call');
    await finish(page, 'Allow', action);
    await tab(page, 'Who sees what').click();
    await expect(evidence(page)).toContainText(`{"sitting":{"action":"${action.toLowerCase()}"}}`);
  });
}

test('the retry is shown as a difference from the first call @slow', async ({ page }) => {
  await openScenario(page, 'one-call');
  await finish(page, 'Allow', 'Submit');
  await rows(page).filter({ hasText: 'retry' }).click();

  await expect(evidence(page).locator('[data-change=changed]')).toHaveText(['"id": 2, was 1']);
  const added = evidence(page).locator('[data-change=added]');
  await expect(added.first()).toContainText('inputResponses');
  await expect(added.last()).toContainText('requestState');
  await expect(evidence(page)).toContainText('requestState is exactly what the server sent');
});

test('an hour at the form breaks nothing @slow', async ({ page }) => {
  await page.clock.install();
  await openScenario(page, 'one-call', 'HTTP');
  await finish(page, 'Allow');
  await page.clock.fastForward('01:00:00');
  await button(page, 'Submit').click();
  await stepOn(page);
  await expect(evidence(page)).toContainText(ANSWER);
});
