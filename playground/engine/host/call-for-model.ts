import type { CallToolResult } from '@modelcontextprotocol/client';
import { validate } from '../../form/validate';
import { askServer } from './ask-server';
import type { CatalogueEntry } from './catalogue';
import type { ServerClient } from './server-client';
import type { User } from './user';

/** Calls a tool, and checks the result before the model gets it (server/tools, "Output Schema"). */
export async function callForModel(
  server: ServerClient,
  user: User,
  { declaration }: CatalogueEntry,
  input: Record<string, unknown>,
  signal?: AbortSignal,
): Promise<CallToolResult> {
  const { name, outputSchema } = declaration;
  const result = (await askServer(server, user, {
    method: 'tools/call',
    params: { name, arguments: input },
    withProgress: server.setup?.settings.wantsProgress ?? false,
    signal,
  })) as CallToolResult;

  if (outputSchema && !result.isError) {
    if (result.structuredContent === undefined) {
      throw new Error('The tool has an outputSchema, but returned no structuredContent.');
    }
    const [problem] = validate(outputSchema, result.structuredContent);
    if (problem) {
      throw new Error(
        `The result does not fit the tool's outputSchema at "${problem.pointer}": ${problem.message}`,
      );
    }
  }
  return server.extensions.active.reduce(
    (kept, extension) => extension.resultForModel?.(declaration, kept) ?? kept,
    result,
  );
}
