import { isObject } from '../../../../protocol/json';
import { isMasked } from '../../../../secrets/labels';
import {
  folderNameOf,
  keyOf,
  MAIN_FILE,
  readEntry,
  sizeOf,
  SKILL_LIMITS,
  type SkillEntry,
} from '../../../explain/extensions/skills/skill-entry';
import { code, count, wordSize } from '../../../explain/phrasing';
import { issuesOf } from '../../shape/combinators';
import { wordIssue } from '../../shape/word-issue';
import { ENTRY } from './shapes';

/** Why a host would not load the skill of this entry, if it would not. Backticks mark code. */
export function problemWith(sent: unknown): string | undefined {
  const [issue] = issuesOf(ENTRY, sent);
  if (issue) return isObject(sent) ? wordIssue(issue, sent) : 'The entry is not an object.';
  const entry = readEntry(sent);
  return (
    frontMatterProblem(entry) ?? uriProblem(entry) ?? filesProblem(entry) ?? limitProblem(entry)
  );
}

// Each of these takes an entry that has the right shape.

/** These are the Agent Skills format's demands, which the extension takes over. */
export function frontMatterProblem(entry: SkillEntry): string | undefined {
  const { name, description, frontmatter } = entry;
  const { compatibility = 'any', metadata = {} } = frontmatter;
  const fits = (value: unknown, most: number): boolean =>
    typeof value === 'string' &&
    value !== '' &&
    Array.from(value.slice(0, 2 * most + 1)).length <= most;

  if (!fits(name, 64) || !/^[a-z\d]+(?:-[a-z\d]+)*$/.test(name))
    return `The name ${code(name)} is not 1 to 64 lowercase letters, digits and single hyphens.`;
  if (!fits(description, 1024))
    return `The description of ${code(name)} is not 1 to 1,024 characters long.`;
  if (!fits(compatibility, 500))
    return `The \`compatibility\` of ${code(name)} is not a string of 1 to 500 characters.`;
  if (!isObject(metadata) || Object.values(metadata).some((value) => typeof value !== 'string'))
    return `The \`metadata\` of ${code(name)} has something other than strings in it.`;
  return undefined;
}

export function uriProblem({ uri, name }: SkillEntry): string | undefined {
  if (folderNameOf(uri) === name || isMasked(uri) || isMasked(name)) return undefined;
  return `The URI ${code(uri)} does not end in ${code(`${name}/${MAIN_FILE}`)}.`;
}

export function filesProblem({ uri, name, isDynamic, files }: SkillEntry): string | undefined {
  if (isDynamic || folderNameOf(uri) === undefined) return undefined;
  const seen = new Set<string>();
  for (const file of files) {
    if (file.path === undefined) return `${code(file.uri)} is not in the folder of ${code(name)}.`;
    if (seen.has(keyOf(file.uri))) return `${code(file.uri)} is listed twice.`;
    seen.add(keyOf(file.uri));
  }
  return seen.has(keyOf(uri)) ? undefined : `The files of ${code(name)} lack its \`${MAIN_FILE}\`.`;
}

export function limitProblem(entry: SkillEntry): string | undefined {
  const { name, files } = entry;
  if (files.length > SKILL_LIMITS.files)
    return `${code(name)} has ${count(files.length, 'file')}, and the limit is ${SKILL_LIMITS.files}.`;
  if (sizeOf(entry) <= SKILL_LIMITS.bytes) return undefined;
  return `${code(name)} has ${count(sizeOf(entry), 'byte')}, and the limit is ${wordSize(SKILL_LIMITS.bytes)}.`;
}
