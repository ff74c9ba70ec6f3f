import type { Tool } from '@modelcontextprotocol/client';
import { offeringOf } from '../../../analysis/explain/offerings';
import { EXTENSION_RULES } from '../../../analysis/rules/extensions';
import { asString } from '../../../protocol/sent';
import type { OfferedTool } from '../../../trace/events';
import { extensionsInUse } from '../../../trace/extensions/in-use';
import type { PolicySettings } from '../../../trace/server-spec';
import { Trace } from '../../../trace/trace';
import { buildCatalogue } from '../catalogue';
import { Policy } from '../policy';

/** What the model would be given of one server's tools, if a prompt came now. */
export function wouldOffer(trace: Trace, server: string, settings?: PolicySettings): OfferedTool[] {
  const policy = new Policy(settings);
  if (settings?.pinsDeclarations) {
    const { events } = trace;
    const added = events.findIndex((event) => event.type === 'connect' && event.server === server);
    const pinned = events.findIndex(({ type }, at) => at > added && type === 'definitions');
    if (pinned >= 0) policy.pin(declarationsOf(new Trace(events.slice(0, pinned)), server));
  }

  const offers = declarationsOf(trace, server)
    .filter((declaration) => !policy.objectionTo(declaration))
    .map((declaration) => ({ declaration }));
  return buildCatalogue([[server, offers]]).map(({ declaration, definition }) => ({
    server,
    tool: declaration.name,
    definition,
  }));
}

/** A list in a log may be malformed in any way. A tool with no name could be offered to no model. */
function declarationsOf(trace: Trace, server: string): Tool[] {
  let tools = offeringOf(trace, server)?.lists['tools/list']?.items ?? [];
  for (const name of extensionsInUse(trace, server))
    tools = EXTENSION_RULES.of(name).wouldOffer?.(trace, server, tools) ?? tools;
  return tools.filter((tool) => asString(tool?.name) !== undefined) as Tool[];
}
