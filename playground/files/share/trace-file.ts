import type { MaskedTrace } from '../../secrets/masked-trace';

/** Writes a trace with one event on each line, so that it can be searched and compared. */
export function writeTraceFile(trace: MaskedTrace): string {
  const lines = trace
    .forExport()
    .events.map((event) => JSON.stringify(event))
    .join(',\n');
  return `{"format":"building-with-mcp/trace","version":1,"events":[\n${lines}\n]}\n`;
}
