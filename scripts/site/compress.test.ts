import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { brotliDecompressSync, gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { createFolder } from '../testing/create-folder';
import { compress } from './compress';

test('a script gets two twins, and a font, which is already compressed, gets none', async () => {
  const site = createFolder({ 'app.js': 'script', 'font.woff2': 'font' });
  await compress(site);

  expect(readdirSync(site).sort()).toEqual(['app.js', 'app.js.br', 'app.js.gz', 'font.woff2']);
  const read = (name) => readFileSync(path.join(site, name));
  expect(String(gunzipSync(read('app.js.gz')))).toBe('script');
  expect(String(brotliDecompressSync(read('app.js.br')))).toBe('script');
});
