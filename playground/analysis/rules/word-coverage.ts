import { EXTENSIONS } from '../../protocol/extensions';
import type { Coverage } from './coverage';

/** What is said of a server that has no coverage. */
export const NO_COVERAGE = 'No request has been seen with its result, so little could be judged.';

/** How many rules applied, and why not all. It is apart from the rules, which load on demand. */
export function wordCoverage({ revision, applied, total, extensions }: Coverage): string {
  if (revision === undefined) {
    return `${applied} of ${total} rules applied. The traffic does not settle its revision, so these are the ones that revisions share.`;
  }
  const sources = [revision, ...extensions.map((name) => EXTENSIONS[name].title)];
  return applied === 0
    ? `Not judged: ${revision} is later than the revisions that these rules cover.`
    : `${applied} of ${total} rules applied, those of ${new Intl.ListFormat('en-GB').format(sources)}.`;
}
