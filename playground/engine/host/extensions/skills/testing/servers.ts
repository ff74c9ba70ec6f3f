import { play, scenario } from '../../../../../testing/runs';

export const TEA = 'skill://tea/SKILL.md';
export const GREEN = 'skill://tea/notes/green.md';

export const markdown = (name, more = '', body = 'Boil the water.') =>
  `---\nname: ${name}\ndescription: How to make ${name}.\n${more}---\n\n${body}\n`;

const FILES = {
  'tea/SKILL.md': markdown('tea'),
  'tea/notes/green.md': '80 °C',
  'coffee/SKILL.md': markdown('coffee', '', 'Grind the beans.'),
};

/** The SDK's own catalogue, with one skill to a page, and a tool that changes a file. */
export function withSdk(files = FILES) {
  return `
    import { McpServer } from '@modelcontextprotocol/server';
    import { SkillsExtension, memorySkillFiles } from '@modelcontextprotocol/server/ext/skills';
    import * as z from 'zod';
    const files = ${JSON.stringify(files)};
    const cacheHint = { ttlMs: 300_000, cacheScope: 'public' };
    const skills = await SkillsExtension.load(memorySkillFiles(files), { pageSize: 1, cacheHint });
    export default () => {
      const server = new McpServer({ name: 'test', version: '1' }, { extensions: [skills] });
      const inputSchema = z.object({ path: z.string(), text: z.string() });
      server.registerTool('write', { inputSchema }, async ({ path, text }) => {
        files[path] = text;
        await skills.reload();
        return { content: [] };
      });
      return server;
    };`;
}

/** A server without the SDK's extension. Each part is code that may change what is sent. */
export function byHand({
  files = FILES,
  isDeclared = true,
  entry = '',
  list = 'return { skills };',
  read = '',
} = {}) {
  return `
    import { ProtocolError, Server } from '@modelcontextprotocol/server';
    import * as z from 'zod';
    const files = ${JSON.stringify(files)};
    const cached = { ttlMs: 0, cacheScope: 'private' };
    async function listed(path) {
      const bytes = new TextEncoder().encode(files[path]);
      const hash = new Uint8Array(await crypto.subtle.digest('SHA-256', bytes));
      const hex = [...hash].map((byte) => byte.toString(16).padStart(2, '0')).join('');
      return { uri: 'skill://' + path, digest: 'sha256:' + hex, size: bytes.length };
    }
    const skills = [];
    for (const main of Object.keys(files).filter((path) => path.endsWith('/SKILL.md'))) {
      const name = main.split('/')[0];
      const own = Object.keys(files).filter((path) => path.startsWith(name + '/'));
      const frontmatter = { name, description: 'How to make ' + name + '.' };
      const entry = { uri: 'skill://' + main, frontmatter, resources: await Promise.all(own.map(listed)) };
      ${entry}
      skills.push(entry);
    }
    export default () => {
      const extensions = ${isDeclared} ? { 'io.modelcontextprotocol/skills': {} } : undefined;
      const server = new Server({ name: 'test', version: '1' }, { capabilities: { resources: {}, extensions } });
      const any = { params: z.looseObject({}) };
      server.setRequestHandler('resources/list', () => ({ resources: [] }));
      server.setRequestHandler('resources/templates/list', () => ({ resourceTemplates: [] }));
      server.setRequestHandler('skills/list', any, () => ({ ...cached, ...(() => { ${list} })() }));
      server.setRequestHandler('skills/get', any, ({ uri }) => {
        const skill = skills.find((each) => each.uri === uri);
        if (!skill) throw new ProtocolError(-32602, 'No such skill.');
        return { skill, ...cached };
      });
      server.setRequestHandler('resources/read', ({ params: { uri } }) => {
        let text = files[uri.replace('skill://', '')];
        ${read}
        return { contents: [{ uri, text }] };
      });
      return server;
    };`;
}

/** A run that has connected to these servers, by their names and sources. */
export function connect(sources, transport = 'stdio') {
  const servers = Object.entries(sources).map(([name, source]) => ({
    name,
    source,
    extensions: ['skills'],
  }));
  return play(scenario('lab', { transport, servers }));
}
