import { requireOwnRelease } from '@/components/ui/release';
import { sitePath } from '@/components/ui/site-url';
import { INDEX_PATH, readIndex, type Find } from './search-index';

export async function loadIndex(): Promise<Find> {
  const [response] = await Promise.all([fetch(sitePath(INDEX_PATH)), requireOwnRelease()]);
  if (!response.ok) throw new Error(`${INDEX_PATH} was answered with status ${response.status}`);
  return readIndex(await response.text());
}
