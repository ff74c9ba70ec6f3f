import { parseArgs } from 'node:util';
import { messageOf } from '@/playground/trace/message-of';
import { buildSite } from './site/build-site';
import { parseBasePath } from './site/parse-base-path';

try {
  const { values } = parseArgs({
    options: { 'if-stale': { type: 'boolean' }, 'base-path': { type: 'string' } },
  });
  const basePath = parseBasePath(values['base-path'] ?? '');
  const folder = await buildSite({ onlyIfStale: values['if-stale'] ?? false, basePath });
  if (basePath) console.log(`Built into ${folder}/. Serve that folder at ${basePath}/.`);
} catch (error) {
  console.error(messageOf(error));
  process.exit(1);
}
