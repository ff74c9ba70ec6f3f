/** A file as it is dropped. */
export interface TextFile {
  name: string;
  text: string;
}

/** A backup written out from its format's description, with none of the product's code. */
export function backupText(progress: object = {}, files: object = {}, fields: object = {}): string {
  return JSON.stringify({
    format: 'building-with-mcp/backup',
    version: 1,
    progress: {
      format: 'building-with-mcp/progress',
      version: 1,
      ...{ sorts: {}, checkpoints: {}, scenarios: {}, exercises: {}, predictions: {} },
      ...progress,
    },
    code: { format: 'building-with-mcp/code', version: 1, files },
    ...fields,
  });
}

/** Each way to spoil a backup, and the words that must name it. */
export const DAMAGES: [spoil: (text: string) => string, cause: string][] = [
  [(text) => text.slice(0, 150), 'cut short'],
  [() => '', 'It is empty'],
  [(text) => text.replace('"version":1', '"version":2'), 'newer version'],
  [(text) => text.replace('"sorts":{}', '"sorts":[]'), 'damaged at "sorts"'],
  [(text) => text.replace('mcp/backup', 'mcp/trace'), 'a trace'],
  [(text) => text.replace('mcp/backup', 'mcp/deck'), 'a deck'],
  [(text) => `PK\x03\x04${text}`, 'a zip archive'],
];

/** Seats 1 to 300. What each person did follows from their number. */
export const SEATS = Array.from({ length: 300 }, (_, at) => at + 1);
export const damageAt = (seat: number): (typeof DAMAGES)[number] | undefined =>
  seat % 41 === 0 ? DAMAGES[seat / 41 - 1] : undefined;
export const nameAt = (seat: number): string =>
  seat % 7 === 0 ? `seat-${seat}` : `Learner ${seat}`;

const FIRST_TOOL = [
  { outcome: 'solved', hintsShown: 0 },
  undefined,
  { hintsShown: 2 },
  { outcome: 'revealed', hintsShown: 1 },
];

const checkpoint = (answer: string, missed: string[]): object => ({
  answers: { 'wrong-arguments': answer },
  missed,
  finished: false,
});

const CHECKPOINTS = [
  checkpoint('schema', []),
  checkpoint('readme', ['wrong-arguments']),
  // Missed, and since put right under "Missed questions".
  checkpoint('readme', []),
  checkpoint('resource', ['wrong-arguments']),
];

const PREDICTIONS = [
  { answer: 'empty', missed: true },
  // Missed, and right at the second try.
  { answer: 'protocol-error', missed: true },
  { answer: 'protocol-error', missed: false },
];

function fileAt(seat: number): TextFile {
  const progress = {
    exercises: {
      'first-tool': FIRST_TOOL[seat % 4],
      'retry-loop': seat % 3 === 1 ? { outcome: 'solved', hintsShown: 0 } : undefined,
    },
    caseDrafts: seat % 10 === 0 ? { buses: { marks: [] } } : undefined,
    checkpoints: { 'building-a-server': CHECKPOINTS[seat % 5] },
    predictions: { 'a-missing-resource': PREDICTIONS[seat % 6] },
  };
  const files = {
    'exercise/first-tool': { source: `// Seat ${seat}` },
    'exercise/retry-loop': seat % 3 === 2 ? undefined : { source: '// A loop' },
  };
  const author = { name: nameAt(seat), browserId: `b${seat}`, exportedAt: '2026-09-14T15:30:00Z' };
  const text = backupText(progress, files, seat % 7 === 0 ? {} : author);
  return { name: `seat-${seat}.json`, text: damageAt(seat)?.[0](text) ?? text };
}

/** 300 backups, of which 7 are damaged, and then one of them again. */
export const ROOM: TextFile[] = [...SEATS, 14].map(fileAt);
