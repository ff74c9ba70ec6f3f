import { offeringOf } from '../../../analysis/explain/offerings';
import { methodOf } from '../../../protocol/message';
import type { OfferedTool } from '../../../trace/events';
import type { ServerSpec } from '../../../trace/server-spec';
import type { Trace } from '../../../trace/trace';
import { systemPrompt } from '../../model/real/turns';
import { definitionTokens, estimateTokens, sum } from './estimate-tokens';
import { wouldOffer } from './would-offer';

/** What one server adds to every turn, as estimates of tokens. */
export interface ServerCost {
  server: string;
  /** Whether these are what the model was last sent. If not, they are what it would be sent now. */
  isSent: boolean;
  /** The largest first. */
  tools: { tool: string; tokens: number }[];
  total: number;
  /** What its `instructions` add to a real model's system prompt, beside those of the others. */
  instructions: number;
}

/** The cost of each server that has tools, whether or not there has been a prompt. */
export function meterDefinitions(trace: Trace, specs: readonly ServerSpec[] = []): ServerCost[] {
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

  const offers = [...servers].flatMap((server) => {
    const { policy } = specs.find(({ name }) => name === server) ?? {};
    const offered = sent.get(server) ?? wouldOffer(trace, server, policy);
    const text = offeringOf(trace, server)?.instructions ?? '';
    return offered.length > 0 ? { server, offered, text } : [];
  });
  const advice = offers.filter(({ text }) => text.trim());
  const promptTokens = (given: typeof advice): number => estimateTokens(systemPrompt(given) ?? '');

  return offers.map(({ server, offered }) => {
    const tools = offered
      .map(({ tool, definition }) => ({ tool, tokens: definitionTokens(definition) }))
      .sort((a, b) => b.tokens - a.tokens);
    return {
      server,
      isSent: sent.has(server),
      tools,
      total: sum(tools.map(({ tokens }) => tokens)),
      instructions:
        promptTokens(advice) - promptTokens(advice.filter((each) => each.server !== server)),
    };
  });
}
