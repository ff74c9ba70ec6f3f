import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';

const textFile = /\.(css|html|js|json|svg|txt)$/;

/** The last step, to 11, saves under 3 % and more than doubles the time. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } };

/** Gives each text file a `.gz` and a `.br` twin, for a host to send in its place. */
export async function compress(siteDir: string): Promise<void> {
  const names = readdirSync(siteDir, { recursive: true, encoding: 'utf8' });
  const files = names.filter((name) => textFile.test(name)).map((name) => path.join(siteDir, name));
  await Promise.all(files.map(writeTwins));
}

async function writeTwins(file: string): Promise<void> {
  const bytes = readFileSync(file);
  writeFileSync(`${file}.gz`, await promisify(gzip)(bytes));
  writeFileSync(`${file}.br`, await promisify(brotliCompress)(bytes, BROTLI));
}
