import type { Exhibit } from './exhibit-of';
import { lengthOf, type Line, type Room } from './lines';

const SCALES = [1.5, 1.35, 1.2, 1.1];

/** Lays a short message out again in larger type, as large as it can be with nothing more left out. */
export function enlarge(
  layOut: (room: Room) => Exhibit | undefined,
  room: Room,
): { exhibit: Exhibit | undefined; scale: number } {
  const exhibit = layOut(room);
  const lines = linesOf(exhibit);

  for (const scale of SCALES) {
    const rows = Math.floor(room.rows / scale);
    const columns = Math.floor(room.columns / scale);
    if (lines.length === 0 || lines.length > rows) continue;
    const larger = linesOf(layOut({ rows, columns }));
    const fits = larger.length <= rows && larger.every((line) => lengthOf(line) <= columns);
    if (fits && !larger.some(isStranded) && wordsOf(larger) === wordsOf(lines)) {
      return { exhibit: { lines: larger }, scale };
    }
  }
  return { exhibit, scale: 1 };
}

export function linesOf(exhibit: Exhibit | undefined): Line[] {
  return exhibit && 'lines' in exhibit ? exhibit.lines : [];
}

/** A field parted from its value, or brackets on a row of their own, are worse than smaller type. */
function isStranded({ name, text, tail }: Line): boolean {
  return name ? !text && !tail : /^[\s"}\],]*$/.test(text);
}

/** The same for two layouts if neither leaves out, or breaks, a word that the other has whole. */
function wordsOf(lines: Line[]): string | undefined {
  return lines
    .flatMap(({ lead, name, text, tail }) => [lead, name, text, tail])
    .join(' ')
    .match(/[\w-]+|\S/g)
    ?.join(' ');
}
