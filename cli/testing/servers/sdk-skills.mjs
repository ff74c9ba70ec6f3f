// The SDK's own skills extension, serving the folder that it is given. It adds a file that is not text.
import { writeFileSync } from 'node:fs';
import { McpServer } from '@modelcontextprotocol/server';
import { SkillsExtension } from '@modelcontextprotocol/server/ext/skills';
import { nodeSkillFiles } from '@modelcontextprotocol/server/ext/skills/node';
import { serveStdio } from '@modelcontextprotocol/server/stdio';

const folder = process.argv[2];
writeFileSync(`${folder}/tea/leaf.bin`, Uint8Array.of(0xff, 0xfe, 0));
const skills = await SkillsExtension.load(nodeSkillFiles(folder), { strict: true });

serveStdio(() => new McpServer({ name: 'skills', version: '1' }, { extensions: [skills] }));
