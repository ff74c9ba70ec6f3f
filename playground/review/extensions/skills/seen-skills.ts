import * as z from 'zod';
import { MAIN_FILE } from '../../../analysis/explain/extensions/skills/skill-entry';
import { skillsIn, type SkillFile } from '../../../analysis/explain/extensions/skills/skills-in';
import { offeringOf } from '../../../analysis/explain/offerings';
import { requestsIn } from '../../../analysis/explain/sent-requests';
import { declaredExtensions } from '../../../protocol/extensions';
import { pick, type JsonObject } from '../../../protocol/json';
import type { Trace } from '../../../trace/trace';
import type { Subject } from '../../subject';

/** Characters of one server's skills. The checks run again at each change to a review. */
export const MOST_TEXT = 4_000_000;

export interface SeenFile {
  /** Within the skill's folder. A file outside it has its URI here. */
  path: string;
  /** As it is listed. */
  digest?: string;
  /** `unchecked`: it came, but a secret in it had been masked, so it could not be matched. */
  state: 'unread' | 'matches' | 'differs' | 'unchecked';
  /** If it differs, how, and the digest of what came. */
  mismatch?: { message: string; digest?: string };
  text?: string;
  /** It is text, but is past `MOST_TEXT`. */
  isTooLong?: true;
}

export interface SeenSkill {
  uri: string;
  name: string;
  description: string;
  frontmatter: JsonObject;
  isDynamic: boolean;
  files: SeenFile[];
}

export interface SeenSkills {
  /** How much of `skills/list` was seen. */
  listing: 'none' | 'part' | 'whole';
  all: SeenSkill[];
}

export const PinnedSkill = z.looseObject({
  uri: z.string(),
  frontmatter: z.unknown(),
  isDynamic: z.boolean(),
  /** `served` is the digest of what came, if that was not what is listed. */
  files: z.array(
    z.looseObject({
      path: z.string(),
      digest: z.string().nullable(),
      served: z.string().optional(),
    }),
  ),
});
export type PinnedSkill = z.infer<typeof PinnedSkill>;

export function skillsOf({ sightings }: Subject): SeenSkill[] {
  return sightings?.skills?.all ?? [];
}

export function placeOf({ name, uri }: SeenSkill): string {
  return `skill ${name || uri}`;
}

/** Undefined if the trace does not show whether the server has skills. */
export function seenSkillsIn(trace: Trace, server: string): SeenSkills | undefined {
  const { since = 0, capabilities } = offeringOf(trace, server) ?? {};
  const all = skillsIn(trace, server).map(
    ({ uri, name, description, frontmatter, isDynamic, files }): SeenSkill => {
      return { uri, name, description, frontmatter, isDynamic, files: files.map(seenFile) };
    },
  );
  dropExcessText(all.flatMap(({ files }) => files));

  const last = requestsIn(trace).findLast(
    (each) => each.server === server && each.position > since && each.method === 'skills/list',
  )?.answer?.result;
  if (Array.isArray(pick(last, 'skills')))
    return { listing: typeof last?.nextCursor === 'string' ? 'part' : 'whole', all };
  if (all.length > 0) return { listing: 'part', all };
  if (capabilities === undefined) return undefined;
  return { listing: declaredExtensions(capabilities).includes('skills') ? 'none' : 'whole', all };
}

function seenFile({ uri, path = uri, digest, read }: SkillFile): SeenFile {
  if (!read) return { path, digest, state: 'unread' };
  const { text, mismatch, isInDoubt } = read;
  if (!mismatch || isInDoubt)
    return { path, digest, text, state: mismatch ? 'unchecked' : 'matches' };
  return {
    path,
    digest,
    text,
    state: 'differs',
    mismatch: { message: mismatch.message, digest: read.digest },
  };
}

/** Every `SKILL.md` comes first, and then the shortest, so that one huge file cannot crowd out the rest. */
function dropExcessText(files: SeenFile[]): void {
  const isMain = ({ path }: SeenFile): number => Number(path === MAIN_FILE);
  const lengthOf = ({ text = '' }: SeenFile): number => text.length;
  let left = MOST_TEXT;
  for (const file of files.toSorted((a, b) => isMain(b) - isMain(a) || lengthOf(a) - lengthOf(b))) {
    if (lengthOf(file) <= left) left -= lengthOf(file);
    else Object.assign(file, { text: undefined, isTooLong: true });
  }
}
