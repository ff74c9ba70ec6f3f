import { skills } from '../../../../protocol/extensions/skills';
import { under, type Entry } from '../../fields/entry';

const DECLARED = `result capabilities extensions ${skills.id}`;

// prettier-ignore
export const SKILL_FIELDS: Entry[] = [
  [DECLARED, 'The server has skills, so it answers `skills/list` and `skills/get`. Only a server declares this extension.', 'extension/skills#capability-negotiation'],
  [`${DECLARED} directoryRead`, 'Whether the server also answers `resources/directory/read`, which lists one folder.', 'extension/skills#reading-directories'],
  ['result skills', 'An entry for each skill. The list may be partial or empty, so a skill that is not here may still exist.', 'extension/skills#listing-skills'],
  ['result skill', 'The entry of the skill that was asked for, as it is now.', 'extension/skills#getting-a-skill'],

  ...under(['result skills *', 'result skill'], [
    ['uri', 'The URI of its `SKILL.md`. A skill is known by this and its server, and never by its name.', 'extension/skills#skill-uris'],
    ['frontmatter', 'Every field at the top of its `SKILL.md`, as JSON. A host refuses the file if the two differ.', 'extension/skills#frontmatter'],
    ['frontmatter name', 'A label, which must also be the name of the skill’s folder. Another skill may have the same one.', 'extension/skills#names'],
    ['frontmatter description', 'What the skill is for, and when to use it. The model chooses by this, before it has read anything else.', 'extension/skills#frontmatter'],
    ['frontmatter license', 'The terms under which the skill may be used.', 'extension/skills#frontmatter'],
    ['frontmatter compatibility', 'What the skill needs of its surroundings, in words.', 'extension/skills#frontmatter'],
    ['frontmatter metadata', 'The author’s own keys and values. Keys that begin with `io.modelcontextprotocol/` are reserved.', 'extension/skills#frontmatter'],
    ['frontmatter allowed-tools', 'Tools that the skill would like to use without the user’s consent. A host must ignore this unless the user grants it. This host always ignores it.', 'extension/skills#security-considerations'],
    ['resources', 'Every file of the skill, `SKILL.md` included. The user’s approval is bound to this list. `"dynamic"` means that the files are generated, and cannot be checked.', 'extension/skills#resources'],
    ['resources * uri', 'One file, within the skill’s folder. It is read with an ordinary `resources/read`.', 'extension/skills#resources'],
    ['resources * digest', 'The SHA-256 of the file’s bytes. A match shows that file and entry agree, and not that either can be trusted.', 'extension/skills#integrity-and-verification'],
    ['resources * size', 'The file’s length in bytes. Any other length fails the check, as another digest does.', 'extension/skills#resources'],
    ['_meta', 'Facts about the entry, such as a gateway’s note of where it came from. The extension gives them no meaning.', 'extension/skills#security-considerations'],
  ]),
];
