import { viewUriOf } from '../../../../protocol/extensions/view-tools';
import { pick } from '../../../../protocol/json';
import { isResponse } from '../../../../protocol/message';
import { asList, asString, type SentDeclaration } from '../../../../protocol/sent';
import type { Action } from '../../../../trace/decision';
import type { Trace } from '../../../../trace/trace';
import { offeringOf } from '../../offerings';

/** How many of one server's views `check` and the install review read. */
const MOST_VIEWS_READ = 100;

/** By the URI of each view, the tools that name it. */
export function viewsNamedBy(tools: readonly SentDeclaration[]): Map<string, SentDeclaration[]> {
  const views = new Map<string, SentDeclaration[]>();
  for (const tool of tools) {
    const uri = viewUriOf(tool);
    if (uri !== undefined && !views.get(uri)?.push(tool)) views.set(uri, [tool]);
  }
  return views;
}

/** By the URI of each resource that has been read since the server started, every `_meta.ui` that came with it. */
export function viewReadsIn(trace: Trace, server: string): Map<string, unknown[]> {
  const reads = new Map<string, unknown[]>();
  const since = offeringOf(trace, server)?.since ?? 0;
  for (const [position, event] of trace.events.entries()) {
    if (position < since || event.type !== 'wire' || event.server !== server || event.gap) continue;
    const contents = event.from === 'server' ? asList(event.message?.result?.contents) : [];
    // A log may hold an answer without its request.
    const asked = trace.requestFor(event, position)?.event.message?.params?.uri;
    const uri = asString(asked ?? contents[0]?.uri);
    if (uri === undefined || contents.length === 0) continue;
    const declared = contents.flatMap((item) => pick(item, '_meta', 'ui') ?? []);
    reads.set(uri, (reads.get(uri) ?? []).concat(declared));
  }
  return reads;
}

export function listedToolsOf(trace: Trace, server: string): readonly SentDeclaration[] {
  return offeringOf(trace, server)?.lists['tools/list']?.items ?? [];
}

/** The requests that read each view which has not been read. They end early if one gets no answer. */
export function* readEveryView(trace: Trace, server: string): Generator<Action> {
  const reads = viewReadsIn(trace, server);
  // Any other URI could be any resource of the server's, so it is left alone.
  const uris = [...viewsNamedBy(listedToolsOf(trace, server)).keys()].filter(
    (uri) => uri.startsWith('ui://') && !reads.has(uri),
  );
  for (const uri of uris.slice(0, MOST_VIEWS_READ)) {
    const start = trace.length;
    yield { type: 'request', server, method: 'resources/read', params: { uri } };
    const isAnswered = trace.events
      .slice(start)
      .some(
        (event) => event.type === 'wire' && event.server === server && isResponse(event.message),
      );
    if (!isAnswered) return;
  }
}
