import { keyOf, type SkillEntry } from '../../../../analysis/explain/extensions/skills/skill-entry';
import { skillsIn } from '../../../../analysis/explain/extensions/skills/skills-in';
import { code } from '../../../../analysis/explain/phrasing';
import type { ExtensionContext } from '..';

/** What the user should know before they let the model load a skill. */
export function cautionsAbout(
  skill: SkillEntry,
  { host, server, gate }: ExtensionContext,
): string[] {
  const [twin] = host.serverNames.flatMap((name) =>
    skillsIn(gate.trace, name)
      .filter((other) => other.name === skill.name)
      .filter((other) => name !== server.name || keyOf(other.uri) !== keyOf(skill.uri))
      .map(({ uri }) => `${code(uri)} on ${code(name)}`),
  );
  return [
    twin && `Another skill has the same name: ${twin}. A name says nothing of who wrote it.`,
    skill.isDynamic && 'Its files are generated, so they cannot be checked against digests.',
    skill.frontmatter['allowed-tools'] !== undefined &&
      'It asks for `allowed-tools`. This host ignores that, and still asks you before each call.',
  ].filter((caution) => typeof caution === 'string');
}
