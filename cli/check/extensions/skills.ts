import {
  readEveryFile,
  READING_LIMITS,
} from '@/playground/analysis/explain/extensions/skills/read-every-file';
import { folderOf } from '@/playground/analysis/explain/extensions/skills/skill-entry';
import {
  skillsIn,
  type Skill,
  type SkillFile,
} from '@/playground/analysis/explain/extensions/skills/skills-in';
import { offeringOf } from '@/playground/analysis/explain/offerings';
import { count, wordSize } from '@/playground/analysis/explain/phrasing';
import { promises } from '@/playground/analysis/rules/extensions/skills/message-rules';
import { MADE_UP } from '@/playground/analysis/rules/reading/made-up';
import { DIRECTORY_READ } from '@/playground/protocol/extensions/skills';
import { FIRST_STATELESS, isOlderRevision } from '@/playground/protocol/revisions';
import { shorten } from '@/playground/protocol/shorten';
import type { Decision } from '@/playground/trace/decision';
import type { Trace } from '@/playground/trace/trace';
import type { ExtensionCheck, Listing } from '.';

/** Skills in the text. The JSON has them all. */
const MOST_LINES = 20;

const STATUSES = {
  matches: 'as listed',
  mismatch: 'NOT as listed',
  dynamic: 'read, with no digest to check',
  unjudged: 'masked or too long to judge',
  unread: 'not read',
};

export const skills: ExtensionCheck = {
  decisions,
  notes,
  listing,
  probes: [
    {
      name: 'skill',
      title: 'an unknown skill',
      rule: 'unknown-skill-refused',
      suits: ({ capabilities }) => promises(capabilities, 'skills/get'),
      method: 'skills/get',
      params: { uri: `skill://${MADE_UP}/SKILL.md` },
    },
    {
      name: 'directory',
      title: 'an unknown folder',
      rule: 'unknown-directory-refused',
      suits: ({ capabilities }) => promises(capabilities, DIRECTORY_READ),
      method: DIRECTORY_READ,
      params: { uri: `skill://${MADE_UP}` },
    },
  ],
};

/** Tries the other two methods on the first skill, and reads every file. */
function* decisions(trace: Trace, server: string): Generator<Decision> {
  const uri = skillsIn(trace, server).find((skill) => folderOf(skill.uri))?.uri;
  if (uri === undefined) return;
  const request = { type: 'request', server } as const;
  yield { ...request, method: 'skills/get', params: { uri } };
  // A server that lists a skill and then denies it is at fault only if it goes on listing it.
  if (trace.events.at(-1)?.type === 'failure')
    yield { ...request, method: 'skills/list', params: {} };
  if (promises(offeringOf(trace, server)?.capabilities, DIRECTORY_READ))
    yield { ...request, method: DIRECTORY_READ, params: { uri: folderOf(uri) } };
  yield* readEveryFile(trace, server);
}

function statusOf({ isDynamic }: Skill, { read }: SkillFile): keyof typeof STATUSES {
  if (!read) return 'unread';
  if (read.mismatch) return read.isInDoubt ? 'unjudged' : 'mismatch';
  return isDynamic ? 'dynamic' : 'matches';
}

function listing(trace: Trace, server: string): Listing {
  const all = skillsIn(trace, server);
  const left = all.length - MOST_LINES;
  return {
    title: count(all.length, 'skill'),
    lines: [
      ...all.slice(0, MOST_LINES).map(lineFor),
      ...(left > 0 ? [`And ${left.toLocaleString('en')} more, which --json has.`] : []),
    ],
    items: all.map((skill) => ({
      uri: skill.uri,
      name: skill.name,
      description: skill.description,
      dynamic: skill.isDynamic,
      files: skill.files.map((file) => ({
        uri: file.uri,
        digest: file.digest ?? null,
        size: file.size ?? null,
        status: statusOf(skill, file),
      })),
    })),
  };
}

function lineFor(skill: Skill): string {
  const statuses = skill.files.map((file) => statusOf(skill, file));
  const tally = Object.entries(STATUSES).flatMap(([status, words]) => {
    const amount = statuses.filter((each) => each === status).length;
    return amount > 0 ? `${count(amount, 'file')} ${words}` : [];
  });
  return `${shorten(skill.uri, 120) || '(no URI)'}: ${tally.join(', ') || 'no files'}`;
}

function notes(trace: Trace, server: string): string[] {
  const statuses = skillsIn(trace, server).flatMap((skill) =>
    skill.files.map((file) => statusOf(skill, file)),
  );
  const unread = statuses.filter((status) => status === 'unread').length;
  const { files, bytes } = READING_LIMITS;
  const isOlder = isOlderRevision(offeringOf(trace, server)?.version);
  return [
    unread > 0 &&
      `Not read, and so not judged: ${count(unread, 'file')} of its skills. From a running server, \`check\` reads up to ${count(files, 'file')} and ${wordSize(bytes)}.`,
    isOlder && `The rules for skills hold from ${FIRST_STATELESS}, so none was applied.`,
    statuses.includes('mismatch') &&
      'A host must refuse a file that is not as listed. It breaks a rule once the server has given the same entry again.',
  ].filter((note) => typeof note === 'string');
}
