import type { Edits } from '@/components/editor/edits';
import { hideInSource } from '@/playground/secrets/hide-in-source';
import { Masker } from '@/playground/secrets/masker';

/** A backup may go to an instructor, so its code is masked as a link's is. */
export function maskCode(code: Edits): Edits {
  const masker = new Masker();
  masker.learn(Object.values(code.files), 'code');
  const files = Object.entries(code.files).map(
    ([id, file]) => [id, { ...file, source: hideInSource(masker, file.source) }] as const,
  );
  return { ...code, files: Object.fromEntries(files) };
}
