import type { Tool } from '@modelcontextprotocol/client';
import { offeringOf } from '../../../analysis/explain/offerings';
import { methodOf } from '../../../protocol/message';
import { asString, type SentDeclaration } from '../../../protocol/sent';
import type { OfferedTool } from '../../../trace/events';
import type { Trace } from '../../../trace/trace';
import { systemPrompt } from '../../model/real/turns';
import { buildCatalogue } from '../catalogue';
import { definitionTokens, estimateTokens, sum } from './estimate-tokens';

/** What one server adds to every turn, as estimates of tokens. */
export interface ServerCost {
  server: string;
  /** Whether these are what the model was last sent. If not, they are made from the server's list. */
  isSent: boolean;
  /** The largest first. */
  tools: { tool: string; tokens: number }[];
  total: number;
  /** What its `instructions` add, by themselves, to a real model's system prompt. */
  instructions: number;
}

/** The cost of each server that has tools, whether or not there has been a prompt. */
export function meterDefinitions(trace: Trace): ServerCost[] {
  const servers = new Set<string>();
  /** For each server, the tools that the model was sent since the server last listed them. */
  const sent = new Map<string, OfferedTool[]>();

  for (const event of trace.events) {
    if (event.type === 'connect' || event.type === 'wire') servers.add(event.server);
    if (event.type === 'connect') sent.delete(event.server);
    if (event.type === 'wire' && methodOf(event.message) === 'tools/list')
      sent.delete(event.server);
    if (event.type === 'change' && event.what === 'remove') servers.delete(event.server);
    if (event.type === 'definitions') {
      for (const server of servers)
        sent.set(
          server,
          event.tools.filter((tool) => tool.server === server),
        );
    }
    if (event.type === 'model-retry') {
      for (const changed of event.tools ?? []) {
        const others = sent.get(changed.server)?.filter(({ tool }) => tool !== changed.tool);
        if (others)
          sent.set(changed.server, event.what === 'leave-out' ? others : [...others, changed]);
      }
    }
  }

  return [...servers].flatMap((server) => {
    const { lists, instructions: text = '' } = offeringOf(trace, server) ?? {};
    const offered = sent.get(server) ?? asOffered(server, lists?.['tools/list']?.items ?? []);
    if (offered.length === 0) return [];

    const tools = offered
      .map(({ tool, definition }) => ({ tool, tokens: definitionTokens(definition) }))
      .sort((a, b) => b.tokens - a.tokens);
    return {
      server,
      isSent: sent.has(server),
      tools,
      total: sum(tools.map(({ tokens }) => tokens)),
      instructions: estimateTokens(systemPrompt(text.trim() ? [{ server, text }] : []) ?? ''),
    };
  });
}

/** A list in a log may be malformed in any way. A tool with no name could be offered to no model. */
function asOffered(server: string, listed: readonly SentDeclaration[]): OfferedTool[] {
  const offers = listed
    .filter((declaration) => asString(declaration?.name) !== undefined)
    .map((declaration) => ({ declaration: declaration as Tool }));
  return buildCatalogue([[server, offers]]).map(({ declaration, definition }) => ({
    server,
    tool: declaration.name,
    definition,
  }));
}
