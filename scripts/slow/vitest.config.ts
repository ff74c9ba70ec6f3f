import path from 'node:path';
import { defineConfig } from 'vitest/config';

// These tests install packages or wait in real time, so `npm test` leaves them out.
export default defineConfig({
  resolve: { alias: { '@': path.join(import.meta.dirname, '../..') } },
  test: {
    dir: import.meta.dirname,
    include: ['*.slow.ts'],
    testTimeout: 1_200_000,
    // Removing an installed node_modules is slow.
    hookTimeout: 120_000,
    fileParallelism: false,
  },
});
