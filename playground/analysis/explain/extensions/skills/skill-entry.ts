import { canonicalJson } from '../../../../protocol/canonical-json';
import { percentDecoded } from '../../../../protocol/escapes';
import { isObject, pick, pickList, pickText, type JsonObject } from '../../../../protocol/json';
import { MEGABYTE } from '../../../../trace/limits';

/** The file that makes a folder a skill. */
export const MAIN_FILE = 'SKILL.md';

/** The most that a server should put in one skill, and the least that a host must take. */
export const SKILL_LIMITS = { files: 512, bytes: 16 * MEGABYTE };

export interface ListedFile {
  uri: string;
  /** Within the skill's folder, such as `references/FORMS.md`. Absent if the URI is outside it. */
  path?: string;
  digest?: string;
  size?: number;
}

/** What `skills/list` or `skills/get` says of one skill. What is malformed is left out or empty. */
export interface SkillEntry {
  /** That of its `SKILL.md`. Together with its server, this is what identifies a skill. */
  uri: string;
  name: string;
  description: string;
  frontmatter: JsonObject;
  /** Its files are generated, so it lists none, and there is no digest to check. */
  isDynamic: boolean;
  files: ListedFile[];
}

export function readEntry(sent: unknown): SkillEntry {
  const uri = pickText(sent, 'uri') ?? '';
  const frontmatter = pick(sent, 'frontmatter');
  return {
    uri,
    name: pickText(frontmatter, 'name') ?? '',
    description: pickText(frontmatter, 'description') ?? '',
    frontmatter: isObject(frontmatter) ? frontmatter : {},
    isDynamic: pick(sent, 'resources') === 'dynamic',
    files: pickList(sent, 'resources').flatMap((file) => {
      const [own, size] = [pickText(file, 'uri'), pick(file, 'size')];
      if (own === undefined) return [];
      return {
        uri: own,
        path: pathIn(uri, own),
        digest: pickText(file, 'digest'),
        size: typeof size === 'number' ? size : undefined,
      };
    }),
  };
}

/** The entries in a result of `skills/list` or `skills/get`, as they were sent. */
export function entriesIn(method: string | undefined, result: unknown): readonly unknown[] {
  if (method === 'skills/list') return pickList(result, 'skills');
  const skill = method === 'skills/get' ? pick(result, 'skill') : undefined;
  return skill === undefined ? [] : [skill];
}

export function sizeOf({ files }: SkillEntry): number {
  return files.reduce((sum, { size = 0 }) => sum + size, 0);
}

/** The same for every spelling of one file's URI, such as `Q&A.md` and `Q%26A.md#top`. */
export function keyOf(uri: string): string {
  if (!URL.canParse(uri)) return uri;
  const [address = '', query] = new URL(uri).href.replace(/#.*/s, '').split(/\?(.*)/s);
  const key = address.replace(/[^/:]+/g, (part) => encodeURIComponent(percentDecoded(part)));
  return query === undefined ? key : `${key}?${query}`;
}

/** The URI of a skill's folder, if its own URI is that of a `SKILL.md` in a folder with a name. */
export function folderOf(skillUri: string): string | undefined {
  if (!URL.canParse(skillUri)) return undefined;
  return /^([^?#]*[^/?#])\/SKILL\.md$/.exec(new URL(skillUri).href)?.[1];
}

export function folderNameOf(skillUri: string): string | undefined {
  const folder = folderOf(skillUri);
  return folder && percentDecoded(folder.slice(folder.lastIndexOf('/') + 1));
}

/** A file's path within a skill's folder, if it is in there. */
export function pathIn(skillUri: string, uri: string): string | undefined {
  const folder = folderOf(skillUri);
  if (folder === undefined) return undefined;
  const [root, key] = [`${keyOf(folder)}/`, keyOf(uri)];
  if (!key.startsWith(root) || key.includes('?')) return undefined;
  const parts = key.slice(root.length).split('/').map(percentDecoded);
  return parts.some((part) => /^\.{0,2}$|[/\0]/.test(part)) ? undefined : parts.join('/');
}

/** All of an entry that a user's approval is bound to. If this differs, the skill has changed. */
export function fingerprintOf({ frontmatter, isDynamic, files }: SkillEntry): string {
  const listed = files.map(({ uri, digest, size }) => [keyOf(uri), digest, size].join(' '));
  return canonicalJson([frontmatter, isDynamic ? 'dynamic' : listed.sort()]);
}
