import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it, onTestFinished, vi } from 'vitest';
import {
  callText,
  connect,
  overHttp,
  overStdio,
  startHttp,
} from '../../cli/sample/testing/processes';
import { freePort } from '../../scripts/free-port';
import { createFolder } from '../../scripts/testing/create-folder';
import { linkPackages, listExcerpted, readInstructions } from '../../scripts/testing/paste';
import { writeProgram } from './write-program';

const TSX = ['--import', 'tsx'];

async function run({ cwd, name }, args = [name]) {
  return (await promisify(execFile)(process.execPath, [...TSX, ...args], { cwd })).stdout;
}

function overItsStdio({ cwd, name }, reply?) {
  return connect(overStdio([...TSX, name], { cwd }), '2026-07-28', reply);
}

async function listen({ cwd, name }) {
  vi.stubEnv('PORT', String(await freePort()));
  onTestFinished(() => void vi.unstubAllEnvs());
  return (await startHttp([...TSX, name], cwd)).url;
}

function importing(pasted, code: string) {
  const script = `import * as pasted from './${pasted.name}'; console.log(${code})`;
  return run(pasted, ['--input-type=module', '--eval', script]);
}

/** What each program must do, by the name that it is saved under. */
const DOES = {
  async 'loop.ts'(pasted) {
    expect(await run(pasted)).toBe('High tide at Whitby is at 15:52.\n');
  },
  async 'tides.ts'(pasted) {
    const text = await callText(await overItsStdio(pasted), 'high_tide', { harbour: 'Oban' });
    expect(text).toBe('High tide at Oban is at 05:40.');
  },
  async 'weather.ts'(pasted) {
    const text = await callText(await overItsStdio(pasted), 'forecast', { city: 'Osaka' });
    expect(JSON.parse(text)).toEqual({ sky: 'thin cloud', celsius: 32 });
  },
  async 'kitchen.ts'(pasted) {
    const client = await overItsStdio(pasted);
    const { contents } = await client.readResource({ uri: 'kitchen://pantry' });
    expect(contents[0].text).toBe('flour, milk, rice');
  },
  // A film takes twelve real seconds, so none is rendered here.
  async 'studio.ts'(pasted) {
    const client = await overItsStdio(pasted);
    expect(client.getServerCapabilities().extensions).toEqual({
      'io.modelcontextprotocol/tasks': {},
    });
    expect((await client.listTools()).tools).toMatchObject([{ name: 'render_film' }]);
  },
  async 'client.ts'(pasted) {
    expect(await run(pasted)).toMatch(/When would you like.*booked for Friday at 18:00/s);
  },
  async 'with-input.ts'(pasted) {
    const ask = `{ resultType: 'input_required', requestState: 'kept' }`;
    const code = `await pasted.withInput(async (retry) => retry.requestState ?? ${ask})`;
    expect(await importing(pasted, code)).toBe('kept\n');
  },
  async 'ferry.ts'(pasted) {
    const client = await overItsStdio(pasted, () => ({
      action: 'accept',
      content: { seat: 'deck' },
    }));
    const result = await client.callTool({ name: 'buy_ticket', arguments: { to: 'Hirtshals' } });
    expect(result.isError).toBeUndefined();
    expect(result.content[0].text).toContain('Hirtshals');
  },
  async 'shop.ts'(pasted) {
    expect(await callText(await overItsStdio(pasted), 'create_cart')).toMatch(/cart/i);
  },
  async 'backup.ts'(pasted) {
    const { tools } = await (await overItsStdio(pasted)).listTools();
    expect(tools.map(({ name }) => name)).toEqual(['back_up']);
  },
  async 'ledger.ts'(pasted) {
    const text = await callText(await overItsStdio(pasted), 'overdue_invoices');
    expect(text).toContain('"nextCursor":"1020"');
  },
  async 'expenses.ts'(pasted) {
    const client = await overItsStdio(pasted);
    const { contents } = await client.readResource({ uri: 'skill://plan-a-trip/SKILL.md' });
    expect(contents[0].text).toContain('Take the train');
  },
  async 'printer.ts'(pasted) {
    const url = await listen(pasted);
    const client = await connect(overHttp(url), '2026-07-28');
    expect(await callText(client, 'print_label', { text: 'Quince' })).toBe('Printed "Quince".');
    const headers = { Origin: 'https://stranger.example' };
    expect((await fetch(url, { method: 'POST', headers })).status).toBe(403);
  },
  async 'todos.ts'(pasted) {
    const url = await listen(pasted);
    const refusal = await fetch(url, { method: 'POST' });
    expect(refusal.status).toBe(401);
    const [, metadata] = /resource_metadata="([^"]+)"/.exec(
      refusal.headers.get('WWW-Authenticate'),
    );
    expect(await (await fetch(metadata)).json()).toMatchObject({ resource: url.href });
  },
  async 'cinema.ts'(pasted) {
    const client = await overItsStdio(pasted);
    expect(await callText(client, 'show_seats')).toMatch(/^Free tonight: A1, A2, A5/);
    const { contents } = await client.readResource({ uri: 'ui://cinema/seats' });
    expect(contents[0].text).toContain('ui/initialize');
  },
  async 'canonical-json.ts'(pasted) {
    const text = await importing(pasted, 'pasted.canonicalJson({ b: [1], a: null })');
    expect(text).toBe('{"a":null,"b":[1]}\n');
  },
};

it.each(listExcerpted().filter((file) => file.endsWith('.ts')))(
  'what Copy gives for %s runs in an empty folder',
  async (file) => {
    const { text } = await writeProgram(file);
    const { name } = readInstructions(text);
    const cwd = createFolder({ [name]: text, 'package.json': '{ "type": "module" }' });
    linkPackages(cwd, text);

    expect(text).not.toMatch(/from '(\.|@\/)/);
    expect(Object.keys(DOES), 'Say in DOES what the program must do').toContain(name);
    await DOES[name]({ cwd, name });
  },
);

it('takes only what it needs from another file', async () => {
  const { text } = await writeProgram('playground/protocol/canonical-json.ts');
  expect(text).toContain('type JsonObject');
  expect(text).not.toContain('parseJson');
});
