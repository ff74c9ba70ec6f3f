import { methodOf } from '../message';
import type { Extension } from './extension';

export const skills: Extension = {
  title: 'Skills',
  id: 'io.modelcontextprotocol/skills',
  settings: {},
  specification:
    'https://github.com/modelcontextprotocol/ext-skills/blob/main/specification/stable/skills.mdx',
  inSource: /\/ext\/skills\b/,
  isUsedIn: (message) => methodOf(message)?.startsWith('skills/') === true,
};
