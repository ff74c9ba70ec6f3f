import { methodOf } from '../message';
import type { Extension } from './extension';

export const DIRECTORY_READ = 'resources/directory/read';

export function isSkillsMethod(method: string | undefined): boolean {
  return /^skills\/|^resources\/directory\/read$/.test(method ?? '');
}

export const skills: Extension = {
  title: 'Skills',
  id: 'io.modelcontextprotocol/skills',
  specification:
    'https://github.com/modelcontextprotocol/ext-skills/blob/main/specification/stable/skills.mdx',
  inSource: /\/ext\/skills\b|modelcontextprotocol\/skills\b/,
  isUsedIn: (message) => isSkillsMethod(methodOf(message)),
};
