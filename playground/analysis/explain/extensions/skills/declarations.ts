import type { Tool } from '@modelcontextprotocol/client';
import { count } from '../../phrasing';
import { LOAD_SKILL, READ_SKILL_FILE } from './in-context';
import type { SkillEntry } from './skill-entry';

/** A list may be of any length, and the model's context is not. */
export const MOST_OFFERED = 100;

/** Each server gets its own pair, so that a URI is never used without its server. */
export function skillDeclarations(
  server: string,
  skills: readonly SkillEntry[],
): [load: Tool, read: Tool] {
  const uri = { type: 'string', description: 'The skill’s URI, which ends in /SKILL.md' };
  const path = { type: 'string', description: 'Relative to the skill’s folder' };
  return [
    {
      name: LOAD_SKILL,
      description: catalogueOf(server, skills),
      inputSchema: { type: 'object', properties: { uri }, required: ['uri'] },
    },
    {
      name: READ_SKILL_FILE,
      description: `Read a supporting file of a skill that you have loaded from the MCP server "${server}".`,
      inputSchema: { type: 'object', properties: { uri, path }, required: ['uri', 'path'] },
    },
  ];
}

/** The server's words are quoted, so that they cannot pass for the host's. */
function catalogueOf(server: string, skills: readonly SkillEntry[]): string {
  const lines = skills
    .slice(0, MOST_OFFERED)
    .map(({ name, description, uri }) => JSON.stringify({ name, description, uri }));
  const left = skills.length - lines.length;
  return [
    `Load a skill: instructions for one kind of job, from the MCP server "${server}". It lists ${lines.length > 0 ? 'these:' : 'none, but may name one elsewhere.'}`,
    ...lines,
    ...(left > 0 ? [`And ${count(left, 'more skill')}, left out here.`] : []),
  ].join('\n');
}
