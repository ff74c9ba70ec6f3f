// A runtime has these only if its code asks for one. For any other, the build empties this file.
import * as skills from '@modelcontextprotocol/client/ext/skills';
import * as tasks from '@modelcontextprotocol/client/ext/tasks';

export default {
  '@modelcontextprotocol/client/ext/tasks': tasks,
  '@modelcontextprotocol/client/ext/skills': skills,
};
