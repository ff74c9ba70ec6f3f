// Takes lesson 2, and draws hostile views, in Firefox and in WebKit. Name one to leave out the other.
import { createServer } from 'node:http';
import { createSiteHandler } from '@/cli/serve/create-site-handler';
import { listen } from '@/cli/serve/listen';
import { messageOf } from '@/playground/trace/message-of';
import { FRAME_CHECKS } from '../hostile-view/frame-checks';
import { PLAYGROUND_CHECKS } from '../hostile-view/playground-checks';
import { buildSite } from '../site/build-site';
import { CHECKS } from './checks';
import { startFirefox } from './firefox';
import { startWebKit } from './webkit';

const BROWSERS = { firefox: startFirefox, webkit: startWebKit };
const chosen = Object.entries(BROWSERS).filter(([name]) => name === (process.argv[2] ?? name));
if (chosen.length === 0) throw new Error('Name firefox, webkit, or neither.');

const checks = { ...CHECKS, ...PLAYGROUND_CHECKS, ...FRAME_CHECKS };
const server = createServer(createSiteHandler(await buildSite({ onlyIfStale: true })));
const { port } = await listen(server, { host: '127.0.0.1', ports: [0] });

function fail(what: string, error: unknown): void {
  console.log(`✗ ${what}: ${messageOf(error)}`);
  process.exitCode = 1;
}

for (const [name, start] of chosen) {
  const driver = await start().catch((error: unknown) =>
    fail(`${name} could not be started`, error),
  );
  if (!driver) continue;
  for (const [title, check] of Object.entries(checks)) {
    await check(driver, `http://127.0.0.1:${port}/`).then(
      () => console.log(`✓ ${driver.version}: ${title}`),
      (error: unknown) => fail(`${driver.version}: ${title}`, error),
    );
  }
  await driver.close();
}
server.close().closeAllConnections();
