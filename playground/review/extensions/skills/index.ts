import { readEveryFile } from '../../../analysis/explain/extensions/skills/read-every-file';
import { count } from '../../../analysis/explain/phrasing';
import type { ReviewExtension } from '../extension';
import { compareSkills, NOT_LISTED, PARTLY_LISTED } from './compare-skills';
import { SKILL_KINDS } from './kinds';
import {
  placeOf,
  seenSkillsIn,
  skillsOf,
  type PinnedSkill,
  type SeenFile,
  type SeenSkill,
} from './seen-skills';

/** Why a file may not have been checked in full, and how to tell. */
const SHORTFALLS: Record<string, (file: SeenFile) => boolean> = {
  'Not read, and so not checked': ({ state }) => state === 'unread',
  'Too long to check': ({ isTooLong }) => isTooLong === true,
  'Not text, and so only matched with a digest': ({ state, text, isTooLong }) =>
    state === 'matches' && text === undefined && !isTooLong,
  'Could not be matched with a digest': ({ state }) => state === 'unchecked',
};

const MOST_NAMED = 3;

export const skills: ReviewExtension = {
  requests: readEveryFile,
  kinds: SKILL_KINDS,
  compare: compareSkills,

  seenIn(trace, server) {
    const seen = seenSkillsIn(trace, server);
    return seen ? { skills: seen } : {};
  },

  gaps(subject) {
    const listing = subject.sightings?.skills?.listing;
    const files = skillsOf(subject).flatMap(({ name, files: own }) =>
      own.map((file) => ({ file, name: `${name}/${file.path}` })),
    );
    const shortfalls = Object.entries(SHORTFALLS).flatMap(([what, applies]) => {
      const names = files.filter(({ file }) => applies(file)).map(({ name }) => name);
      if (names.length === 0) return [];
      const some = [...names.slice(0, MOST_NAMED), ...(names.length > MOST_NAMED ? ['…'] : [])];
      return `${what}: ${names.length} of its skills’ ${count(files.length, 'file')} (${some.join(', ')}).`;
    });
    return [
      ...(listing === 'none' ? [NOT_LISTED] : []),
      ...(listing === 'part' ? [PARTLY_LISTED] : []),
      ...shortfalls,
    ];
  },

  declared: (subject) =>
    skillsOf(subject).map((skill) => {
      const { uri, frontmatter, files } = skill;
      return {
        place: placeOf(skill),
        value: { uri, frontmatter, files: files.map(({ path }) => path) },
      };
    }),

  guidance: (subject) =>
    skillsOf(subject).flatMap((skill) =>
      skill.files.flatMap(({ path, text }) =>
        // Editors on Windows begin a file with a byte order mark.
        text ? { place: `${placeOf(skill)} › ${path}`, text: text.replace(/^\uFEFF/, '') } : [],
      ),
    ),

  pin({ sightings }) {
    const seen = sightings?.skills;
    return seen && seen.listing !== 'none' ? { skills: seen.all.map(pinOf) } : {};
  },

  pinsAfter: (then, now) => ({ skills: now.skills ?? then.skills }),

  facts: ({ skills: pinned = [] }) => ({ Skills: pinned.length > 0 ? String(pinned.length) : '' }),
};

function pinOf({ uri, frontmatter, isDynamic, files }: SeenSkill): PinnedSkill {
  const listed = (isDynamic ? [] : files).map(({ path, digest = null, mismatch }) => {
    const served = mismatch?.digest;
    return { path, digest, ...(served !== undefined && served !== digest && { served }) };
  });
  listed.sort((a, b) => Number(a.path > b.path) - Number(a.path < b.path));
  return { uri, frontmatter, isDynamic, files: listed };
}
