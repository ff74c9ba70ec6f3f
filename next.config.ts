import path from 'node:path';
import createMdx from '@next/mdx';
import type { NextConfig } from 'next';
import { siteFolder } from './scripts/site/site-folder';
import slimZod from './scripts/site/slim-zod.cjs';

// Set by `npm run build -- --base-path`.
const basePath = process.env.NEXT_PUBLIC_BASE_PATH ?? '';
const zodIndexes = slimZod.checkedFilter(/node_modules\/zod\/.*(index|external)\.js$/);

const config: NextConfig = {
  basePath,
  ...(basePath && { distDir: siteFolder(basePath) }),
  env: { NEXT_PUBLIC_BASE_PATH: basePath },
  // The router reloads the page on meeting another id, so the same sources keep the same one.
  generateBuildId: () => process.env.SITE_RELEASE ?? null,
  output: 'export',
  trailingSlash: true,
  // `npm test` checks types itself; doing it here too would double the wait for `npm start`.
  typescript: { ignoreBuildErrors: true },
  // Keeps `next dev` from writing files into the project, and builds from using the network.
  agentRules: false,
  experimental: {
    agentUpgrade: false,
    // Fewer and larger scripts compress better, and a browser fetches only six at a time. But a
    // large shared part must stay by itself, or each panel that needs it would bring its own copy.
    turbopackChunking: {
      minChunkSize: 60_000,
      maxMergeChunkSize: 40_000,
      firstPageLoadPriority: 1,
    },
  },
  turbopack: {
    rules: {
      '*.js': {
        condition: { all: ['browser', { path: zodIndexes }] },
        loaders: [path.resolve('scripts/site/slim-zod.cjs')],
      },
    },
    resolveAlias: { 'next/dist/compiled/buffer': { browser: './scripts/site/no-buffer.js' } },
  },
};

const withMdx = createMdx({
  options: {
    remarkPlugins: ['remark-gfm'],
    rehypePlugins: ['rehype-slug'],
  },
});

export default withMdx(config);
