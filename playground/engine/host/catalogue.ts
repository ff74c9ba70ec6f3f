import type { Tool } from '@modelcontextprotocol/client';
import type { ToolDefinition } from '../../trace/events';
import { uniqueNames } from '../model/unique-names';
import type { ExtensionTool } from './extensions/server-extensions';

/** A tool of a server's, or with `run`, one that the host has made for an extension. */
export type Offer = Partial<ExtensionTool> & { declaration: Tool };

export interface CatalogueEntry extends Offer {
  server: string;
  definition: ToolDefinition;
}

/**
 * Turns each server's declarations into the model's tool definitions. A tool's name is unique
 * only within its server, so the host puts its own name for the server in front (server/tools,
 * "Tool Names").
 */
export function buildCatalogue(toolsByServer: Iterable<[string, Offer[]]>): CatalogueEntry[] {
  const uniqueName = uniqueNames();
  return [...toolsByServer].flatMap(([server, tools]) =>
    tools.map(({ declaration, ...rest }) => ({
      ...rest,
      server,
      declaration,
      definition: {
        name: uniqueName(`${server}__${declaration.name}`),
        ...(declaration.description !== undefined && { description: declaration.description }),
        parameters: declaration.inputSchema,
      },
    })),
  );
}
