import type { JsonObject } from '../../../protocol/json';
import { MASKED } from '../../mask';
import { listChanges, type Comparison } from '../../record/differences';
import type { Pinned } from '../../record/pins';
import type { PinnedSkill } from './seen-skills';

export const NOT_LISTED =
  'It declares skills, but their list was not seen, and so none was checked.';
export const PARTLY_LISTED = 'Only part of its list of skills was seen.';

export function compareSkills(then: Pinned, now: Pinned, gaps: readonly string[]): Comparison {
  const { skills: old = [] } = then;
  if (!now.skills) {
    const isUnseen = old.length > 0 || gaps.includes(NOT_LISTED);
    return { changes: [], notCompared: isUnseen ? ['skills'] : [] };
  }
  const isWhole = !gaps.includes(PARTLY_LISTED);
  const present = new Set(now.skills.map(({ uri }) => uri));
  const before = old.filter(({ uri }) => isWhole || present.has(uri));

  const changes = listChanges('skill', before.map(asListed), now.skills.map(asListed)).filter(
    // A digest that was taken for a secret is not known.
    (change) =>
      !change.place.includes(' › files.') ||
      !change.before ||
      !change.after ||
      ![change.before, change.after].some(isMasked),
  );
  const isAnyMasked = [...before, ...now.skills].some(({ files }) =>
    files.some(({ digest }) => isMasked(digest)),
  );
  const known = new Set(old.flatMap(servedIn).map(({ place, after }) => place + after));
  const served = now.skills
    .flatMap(servedIn)
    .filter(({ place, after }) => !known.has(place + after));
  return {
    changes: [...changes, ...served],
    notCompared: [
      ...(isWhole && !isAnyMasked ? [] : ['skills']),
      ...(now.skills.some(({ isDynamic }) => isDynamic) ? ['dynamic skills’ files'] : []),
    ],
    remarks: !then.skills && changes.length > 0 ? ['That decision did not cover its skills.'] : [],
  };
}

function isMasked(digest: string | null): boolean {
  return digest?.includes(MASKED) === true;
}

/** In a form whose differences name the file. A path that is listed twice has both digests. */
function asListed({ uri, frontmatter, isDynamic, files }: PinnedSkill): JsonObject {
  const digests = new Map<string, string>();
  for (const { path, digest } of files)
    digests.set(path, `${digests.get(path) ?? ''} ${digest ?? 'no digest'}`.trim());
  return { name: uri, frontmatter, files: isDynamic ? 'dynamic' : Object.fromEntries(digests) };
}

/** A server that keeps a digest and changes the file has changed too. */
function servedIn({
  uri,
  files,
}: PinnedSkill): { place: string; before?: string; after: string }[] {
  return files.flatMap(({ path, digest, served }) =>
    served === undefined
      ? []
      : {
          place: `skill ${uri} › ${path} as it was served`,
          before: digest ?? undefined,
          after: served,
        },
  );
}
