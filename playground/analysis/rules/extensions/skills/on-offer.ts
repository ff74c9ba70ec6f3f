import { declaredExtensions } from '../../../../protocol/extensions';
import { methodOf } from '../../../../protocol/message';
import type { SentDeclaration } from '../../../../protocol/sent';
import type { Trace } from '../../../../trace/trace';
import { skillDeclarations } from '../../../explain/extensions/skills/declarations';
import { keyOf } from '../../../explain/extensions/skills/skill-entry';
import { skillsIn, type Skill } from '../../../explain/extensions/skills/skills-in';
import { offeringOf } from '../../../explain/offerings';
import { problemWith } from './entry-problems';

/** The skills that the model may not be offered, each with the reason. */
export function objectionsTo(skills: readonly Skill[]): Map<Skill, string> {
  const copies = new Map<string, number>();
  for (const { uri } of skills) copies.set(keyOf(uri), (copies.get(keyOf(uri)) ?? 0) + 1);
  return new Map(
    skills.flatMap((skill) => {
      const isRepeated = copies.get(keyOf(skill.uri)) !== 1;
      const problem = problemWith(skill.sent) ?? (isRepeated && 'Two entries have this URI.');
      return problem ? [[skill, problem] as const] : [];
    }),
  );
}

/** The host's own tools for this server's skills. A host that loads skills lists them unasked. */
export function toolsForSkills(trace: Trace, server: string): SentDeclaration[] {
  const { capabilities, since } = offeringOf(trace, server) ?? {};
  const first = trace.events.slice(since).find((event) => {
    if (event.type === 'action') return event.server === server && event.method === 'skills/list';
    const isSent = event.type === 'wire' && event.server === server && !event.forged;
    return isSent && methodOf(event.message) === 'skills/list';
  });
  if (first?.type !== 'wire' || !declaredExtensions(capabilities).includes('skills')) return [];

  const skills = skillsIn(trace, server);
  const objections = objectionsTo(skills);
  const offered = skills.filter((skill) => !objections.has(skill));
  return skillDeclarations(server, offered);
}
