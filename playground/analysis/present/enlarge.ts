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
    // A field that is parted from its value is harder to read than one in smaller type.
    const isParted = larger.some(({ name, text, tail }) => name && !text && !tail);
    if (fits && !isParted && inkOf(larger) === inkOf(lines)) {
      return { exhibit: { lines: larger }, scale };
    }
  }
  return { exhibit, scale: 1 };
}

export function linesOf(exhibit: Exhibit | undefined): Line[] {
  return exhibit && 'lines' in exhibit ? exhibit.lines : [];
}

function inkOf(lines: Line[]): string {
  return lines
    .flatMap(({ lead, name, text, tail }) => [lead, name, text, tail])
    .join('')
    .replace(/\s/g, '');
}
