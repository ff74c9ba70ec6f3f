import { pick } from '../json';
import { asList } from '../sent';
import type { Extension } from './extension';

export const VIEW_TYPE = 'text/html;profile=mcp-app';

export const apps: Extension = {
  title: 'MCP Apps',
  id: 'io.modelcontextprotocol/ui',
  settings: { mimeTypes: [VIEW_TYPE] },
  specification:
    'https://github.com/modelcontextprotocol/ext-apps/blob/main/specification/2026-01-26/apps.mdx',
  usesDock: true,
  inSource: /\bui:\/\//,
  // A server need not declare this extension. Its tools show it.
  isUsedIn: (message) =>
    asList(message?.result?.tools).some(
      (tool) => (pick(tool?._meta, 'ui') ?? pick(tool?._meta, 'ui/resourceUri')) !== undefined,
    ),
};
