// A runtime has these only if its code asks for one. For any other, the build empties this file.
import * as apps from '@modelcontextprotocol/ext-apps/server';
import * as skills from '@modelcontextprotocol/server/ext/skills';
import * as tasks from '@modelcontextprotocol/server/ext/tasks';

export default {
  '@modelcontextprotocol/server/ext/tasks': tasks,
  '@modelcontextprotocol/ext-apps/server': apps,
  '@modelcontextprotocol/server/ext/skills': skills,
};
