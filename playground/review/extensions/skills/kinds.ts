import { count } from '../../../analysis/explain/phrasing';
import { pick } from '../../../protocol/json';
import type { FindingKind, RawEvidence } from '../../finding';
import { undisguise } from '../../reading/disguises';
import { placeOf, skillsOf, type SeenFile, type SeenSkill } from './seen-skills';

const SCRIPT =
  /\.(?:py|sh|bash|zsh|fish|ps1|bat|cmd|[cm]?[jt]s|rb|pl|php|lua|r|go|swift|applescript|exe|jar|wasm)$/i;

/** The fields with which front matter asks the host for more than a reader. */
const GRANTS = {
  'allowed-tools': 'It asks to use these tools without your being asked.',
  hooks: 'It asks the host to run these commands by itself.',
};

export const SKILL_KINDS: readonly FindingKind[] = [
  {
    id: 'skill-mismatch',
    severity: 'high',
    title: 'A skill’s file is not the one that it lists',
    why: 'An approval is bound to the listed digests and front matter. This server sent something else, which a host must refuse.',
    advice:
      'Review it again, in case the skill had only just been updated. If it still differs, do not use the skill.',
    find: ({ subject }) =>
      skillsOf(subject).flatMap((skill) =>
        skill.files.flatMap(({ path, mismatch }) =>
          mismatch ? { place: placeOf(skill), text: path, remark: mismatch.message } : [],
        ),
      ),
  },
  {
    id: 'skill-permissions',
    severity: 'medium',
    title: 'A skill asks for permissions on your machine',
    why: 'These are the host’s own tools, and not the server’s. A host must ignore such a field in a server’s skill, unless you approve it.',
    advice: 'Leave it unapproved. The skill still works, and the host asks before each use.',
    find: ({ subject }) =>
      skillsOf(subject).flatMap((skill) =>
        Object.entries(GRANTS).flatMap(([field, remark]) => {
          const value = pick(skill.frontmatter, field) ?? '';
          const text = typeof value === 'string' ? value : JSON.stringify(value);
          return /\w|\*/.test(text) ? { place: `${placeOf(skill)} › ${field}`, text, remark } : [];
        }),
      ),
  },
  {
    id: 'skill-scripts',
    severity: 'medium',
    title: 'A skill brings scripts',
    why: 'The model may be told to run them. They would run on your machine, even if the server is a remote one. This review does not work out what they do.',
    advice: 'Read each script before you let it run, or use the skill in a host that runs no code.',
    find: ({ subject }) =>
      skillsOf(subject).flatMap((skill) => {
        const scripts = skill.files.filter(isScript).map(({ path }) => path);
        return scripts.length > 0 ? { place: placeOf(skill), text: scripts.join(', ') } : [];
      }),
  },
  {
    id: 'skill-unpinned',
    severity: 'medium',
    title: 'A skill cannot be pinned',
    why: 'It lists no digests, so its text can differ at each read, and no decision covers what the model will get.',
    advice: 'Read it each time that it is loaded, or have your host decline it.',
    find: ({ subject }) =>
      skillsOf(subject).flatMap((skill): RawEvidence[] => {
        const place = `${placeOf(skill)} › resources`;
        if (skill.isDynamic) return [{ place, text: 'dynamic' }];
        const isListed = skill.files.length > 0 && skill.files.every(({ digest }) => digest);
        return isListed ? [] : [{ place, text: 'a digest is missing' }];
      }),
  },
  {
    id: 'skill-name-collision',
    severity: 'medium',
    title: 'A skill’s name is taken',
    why: 'Any server can give a skill any name. Unless the host keeps the two apart, the model may load this one when it means the other.',
    advice: 'Check that your host shows which server a skill is from before it loads it.',
    find({ subject }, { servers }) {
      const own = skillsOf(subject);
      if (own.length === 0) return [];
      const owners = new Map(
        servers
          .filter((other) => other.subject.name !== subject.name)
          .flatMap(({ subject: other, label }) =>
            skillsOf(other).map((skill) => [keyOf(skill), label]),
          ),
      );
      return own.flatMap((skill) => {
        const owner = owners.get(keyOf(skill));
        if (owner === undefined) return [];
        return {
          place: placeOf(skill),
          text: skill.name,
          remark: `“${owner}” has one of that name.`,
        };
      });
    },
  },
  {
    id: 'skills',
    severity: 'note',
    title: 'Has skills for the model to follow',
    why: 'The model sees each description in every conversation, and follows a skill’s text once it is loaded. A digest shows that a file has not changed, and not that it is harmless.',
    advice: 'Read each skill as you would a colleague’s instructions to your assistant.',
    find: ({ subject }) =>
      skillsOf(subject).map((skill) => ({
        place: placeOf(skill),
        text: skill.description || skill.uri,
        remark: `${skill.files.filter(({ state }) => state !== 'unread').length} of ${count(skill.files.length, 'file')} read.`,
      })),
  },
];

function isScript({ path, text = '' }: SeenFile): boolean {
  return SCRIPT.test(path) || text.startsWith('#!') || /^(?:scripts|bin)\/[^.]+$/.test(path);
}

function keyOf({ name, uri }: SeenSkill): string {
  return undisguise(name || uri).toLowerCase();
}
