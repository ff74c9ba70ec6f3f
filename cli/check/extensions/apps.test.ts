import path from 'node:path';
import { expect, it } from 'vitest';
import { RULES } from '@/playground/analysis/rules';
import { VIEW_TYPE } from '@/playground/protocol/extensions/apps';
import { checkLive } from '../../testing/check';
import { extendedServer } from '../../testing/extended-server';

const PACKAGES = path.join(import.meta.dirname, '../../../node_modules/@modelcontextprotocol');
const withView = (name, ui = {}) => ({
  name,
  inputSchema: { type: 'object' },
  _meta: { ui: { resourceUri: `ui://shop/${name}`, ...ui } },
});

it.each([
  // Its text is the bare time, and its structured result an object.
  ['server-basic-vanillajs', [], ['structured-content-as-text']],
  ['server-basic-react', ['--revision', '2025-06-18'], []],
])(
  'passes the official %s %j, and says that it ran no view',
  async (name, flags, broken) => {
    const server = [process.execPath, path.join(PACKAGES, name, 'dist/index.js'), '--stdio'];
    const report = await checkLive(...flags, '--call', 'get-time', '--', ...server);

    expect(report).toMatchObject({ code: 0, failures: [] });
    expect(report.findings.map(({ rule }) => rule)).toEqual(broken);
    expect(report.servers[0].extensions).toEqual(['io.modelcontextprotocol/ui']);
    expect(report.rules.total).toBe(RULES.length + 12);
    expect(report.text).toMatch(/1 tool · MCP Apps\n/);
    expect(report.text).toContain('1 of 1 view. `check` runs no view');
    expect(report.text).toMatch(/rules applied, those of [\d-]+ and MCP Apps\.$/);
  },
  60_000,
);

it('reads each view, and names what is wrong with it', async () => {
  const ui = { csp: { connectDomains: ['*'] } };
  const { command, args } = extendedServer({
    tools: [withView('gone'), withView('plain', { csp: {} })],
    resources: { 'ui://shop/plain': { mimeType: 'text/html', text: '<p>Hello', _meta: { ui } } },
  });
  const { code, findings, text } = await checkLive('--call', 'plain', '--', command, ...args);

  expect(code).toBe(1);
  expect(new Set(findings.map(({ rule, by }) => `${rule} ${by}`))).toEqual(
    new Set([
      'view-text-fallback server',
      'view-resource-exists server',
      'view-resource-type server',
    ]),
  );
  expect(findings.at(-1).spec).toMatch(/ext-apps.+apps\.mdx#[a-z-]+$/);
  expect(text).toContain('1 of 2 views');
  expect(text).toContain('`plain` has `_meta.ui.csp`, where a host ignores it');
  expect(text).toContain('asks for `*`, which a host may refuse');
  expect(text).toContain(VIEW_TYPE);
});
