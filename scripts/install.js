// Runs before anything is installed, and perhaps on an old Node: plain JavaScript, no packages.
import { spawnSync } from 'node:child_process';
import { isInstalled } from './setup/is-installed.js';
import { isSupportedNode, oldestNode } from './setup/is-supported-node.js';

if (!isSupportedNode(process.versions.node)) {
  console.error(
    `Building with MCP needs Node.js ${oldestNode} or later, and this is ${process.versions.node}.` +
      '\nInstall a newer one from https://nodejs.org and try again.',
  );
  process.exit(1);
}

if (!isInstalled(process.cwd())) {
  console.log('Installing packages…');
  const { status } = spawnSync('npm ci --no-audit --no-fund', {
    shell: true,
    stdio: 'inherit',
  });
  if (status !== 0) {
    console.error('The packages could not be installed. npm gives the reason above.');
    process.exit(1);
  }
}
