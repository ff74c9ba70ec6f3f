import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { runTool } from '../run-tool';
import { compress } from './compress';
import { finishExport } from './finish-export';
import { hashSources } from './hash-sources';
import { siteFolder } from './site-folder';
import { writeSearchIndex } from './write-search-index';

interface BuildOptions {
  onlyIfStale: boolean;
  /** Where on its host the site will be, if not at the root. */
  basePath?: string;
}

/** Builds the static site, and returns its folder. */
export async function buildSite({ onlyIfStale, basePath = '' }: BuildOptions): Promise<string> {
  const folder = siteFolder(basePath);
  // Written last, and kept with the site, so a build that failed or was deleted leaves no stamp.
  const stampFile = `${folder}/.source-hash`;
  // Taken first, so that a file edited during the build makes the next one run.
  const hash = hashSources('.');
  if (onlyIfStale && existsSync(stampFile) && readFileSync(stampFile, 'utf8') === hash)
    return folder;

  console.log(`Building the site${basePath && ` for ${basePath}/`}…`);
  const release = hash.slice(0, 16);
  runTool('tsx', ['scripts/generate.ts']);
  runTool('next', ['build'], {
    NODE_ENV: 'production',
    NEXT_TELEMETRY_DISABLED: '1',
    NEXT_PUBLIC_BASE_PATH: basePath,
    SITE_RELEASE: release,
  });
  writeSearchIndex(folder);
  finishExport(folder, release, basePath);
  await compress(folder);
  // Without this, GitHub Pages leaves out `_next/`.
  writeFileSync(`${folder}/.nojekyll`, '');
  writeFileSync(stampFile, hash);
  return folder;
}
