// Builds what an installed copy has: the site, and the command.
import { buildSite } from '../site/build-site';
import { bundleCommand } from './bundle-command';

await buildSite({ onlyIfStale: true });
await bundleCommand();
