import { provideBrowser } from './browser/provide-browser';
import { bundleCommand } from './package/bundle-command';
import { runTool } from './run-tool';
import { buildSite } from './site/build-site';
import { TEST_BASE_PATH } from './site/site-folder';

const flags = process.argv.slice(2);
// Only slow tests use the build for a sub-path.
const isQuick = flags.includes('--grep-invert=@slow');

await provideBrowser();
await buildSite({ onlyIfStale: true });
if (!isQuick) await buildSite({ onlyIfStale: true, basePath: TEST_BASE_PATH });
await bundleCommand();
runTool('playwright', ['test', ...flags]);
