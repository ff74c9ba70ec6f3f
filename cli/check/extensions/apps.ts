import {
  listedToolsOf,
  readEveryView,
  viewReadsIn,
  viewsNamedBy,
} from '@/playground/analysis/explain/extensions/apps/views-in';
import { code, count } from '@/playground/analysis/explain/phrasing';
import { readDomains } from '@/playground/protocol/extensions/view-domains';
import { pick } from '@/playground/protocol/json';
import type { SentDeclaration } from '@/playground/protocol/sent';
import type { Trace } from '@/playground/trace/trace';
import type { ExtensionCheck } from '.';

export const apps: ExtensionCheck = { decisions: readEveryView, notes };

function notes(trace: Trace, server: string): string[] {
  const tools = listedToolsOf(trace, server);
  const uris = [...viewsNamedBy(tools).keys()];
  if (uris.length === 0) return [];
  const reads = viewReadsIn(trace, server);
  const read = uris.filter((uri) => reads.has(uri));
  const hasRun = trace.events.some(
    (event) => event.type === 'extension' && event.server === server && 'view' in event,
  );
  const running = hasRun
    ? '`check` runs no view, and judged the messages that the file has.'
    : '`check` runs no view, so what a view does and sends was not judged.';
  return [
    `Read and judged as resources: ${read.length} of ${count(uris.length, 'view')}. ${running}`,
    ...tools.flatMap(misplacedSettings).slice(0, 1),
    ...read.flatMap((uri) => refusedDomain(uri, reads.get(uri) ?? [])),
  ];
}

function misplacedSettings(tool: SentDeclaration): string[] {
  const key = ['csp', 'permissions'].find((each) => pick(tool?._meta, 'ui', each) !== undefined);
  if (key === undefined) return [];
  return [
    `The tool ${code(tool?.name)} has \`_meta.ui.${key}\`, where a host ignores it. It belongs on the view’s resource.`,
  ];
}

function refusedDomain(uri: string, declared: readonly unknown[]): string[] {
  const [first] = declared.flatMap((ui) => readDomains(ui).refused);
  return first
    ? [`${code(uri)} asks for ${code(first.value)}, which a host may refuse. ${first.why}`]
    : [];
}
