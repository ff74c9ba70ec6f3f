import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { createFolder } from '../../scripts/testing/create-folder';

/** The command that starts servers/extended.mjs, and a way to change what it has at its next start. */
export function extendedServer(offer: object) {
  const file = path.join(createFolder({}), 'offer.json');
  const change = (next: object) => writeFileSync(file, JSON.stringify(next));
  change(offer);
  const args = [path.join(import.meta.dirname, 'servers/extended.mjs'), file];
  return { command: process.execPath, args, change };
}
