import { isResponse } from '../../../../protocol/message';
import type { Action } from '../../../../trace/decision';
import { MEGABYTE } from '../../../../trace/limits';
import type { Trace } from '../../../../trace/trace';
import { wireText } from '../../../../trace/wire-text';
import { keyOf, MAIN_FILE } from './skill-entry';
import { skillsIn } from './skills-in';

/** For all the skills of one server together. That is room for two of the largest that may be. */
export const READING_LIMITS = { files: 1024, bytes: 32 * MEGABYTE };

/**
 * The requests that read each file of each listed skill once, every `SKILL.md` first. Then comes
 * `skills/get` for a skill with a file that did not match, which shows whether it had only changed.
 * Let each be answered before you take the next: they end early if one is not.
 */
export function* readEveryFile(trace: Trace, server: string): Generator<Action> {
  // A URI outside its skill's folder could be any resource of the server's, so it is left alone.
  const files = skillsIn(trace, server).flatMap((skill) =>
    skill.files.filter(({ path, read }) => path !== undefined && !read),
  );
  files.sort((a, b) => Number(b.path === MAIN_FILE) - Number(a.path === MAIN_FILE));
  const asked = new Set<string>();
  let bytes = 0;

  for (const { uri, size = 0 } of files) {
    if (asked.size === READING_LIMITS.files) break;
    if (asked.has(keyOf(uri)) || bytes + Math.max(size, 1) > READING_LIMITS.bytes) continue;
    asked.add(keyOf(uri));
    const start = trace.length;
    yield { type: 'request', server, method: 'resources/read', params: { uri } };
    const answered = lengthOfAnswer(trace, server, start);
    if (answered === undefined) return;
    // A listed size may be a lie. Base64 and JSON's escapes make an honest answer longer than it.
    bytes += Math.max(size, answered / 2);
  }

  for (const { uri, files: own } of skillsIn(trace, server)) {
    if (!own.some(({ read }) => read?.mismatch)) continue;
    const start = trace.length;
    yield { type: 'request', server, method: 'skills/get', params: { uri } };
    if (lengthOfAnswer(trace, server, start) === undefined) return;
  }
}

function lengthOfAnswer(trace: Trace, server: string, since: number): number | undefined {
  for (const event of trace.events.slice(since)) {
    if (event.type !== 'wire' || event.server !== server || event.from !== 'server') continue;
    if (isResponse(event.message)) return wireText(event).length;
  }
  return undefined;
}
