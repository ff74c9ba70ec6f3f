import { escapeJson } from '../../protocol/escapes';
import { isContainer } from './fields';
import { cut, lengthOf, wrap, type Line, type Span } from './lines';

/** A value in some JSON, and how much of it a slide shows. */
export interface Node {
  key: string;
  value: unknown;
  parent?: Node;
  /** Those of its members that have been considered. */
  children: Map<string, Node>;
  /** 0 leaves it out. A text may take this many rows. */
  rows: number;
  isMarked?: boolean;
  holdsMark?: boolean;
  stress?: Span;
}

/** A shorter text is never cut, since little would be left of it. */
const SHORT = 40;
/** More than any slide holds. */
const LONGEST = 4_000;

/** A line that has yet to be wrapped, into at most `rows`. */
type Draft = Line & { rows?: number; isOpening?: boolean };

/** Writes out what is shown. Brackets and `…` share a row with something else, since rows are scarce. */
export function jsonLines(root: Node, columns: number): Line[] {
  return draftsOf(root, 0, false, columns).flatMap((draft) =>
    wrap(draft, columns, draft.rows ?? 3),
  );
}

function draftsOf(node: Node, indent: number, isInMarked: boolean, columns: number): Draft[] {
  const { key, value, parent } = node;
  const isMarked = isInMarked || node.isMarked === true;
  const hasName = parent !== undefined && !Array.isArray(parent.value);
  const name = hasName ? `"${cut(escapeJson(key), Math.max(12, columns - indent - 16))}": ` : '';
  const line = { indent, name, isMarked };
  if (typeof value === 'string') return [{ ...line, ...textOf(value, node) }];
  if (!isContainer(value)) return [{ ...line, text: String(value) }];

  // Leaves room for the brackets that may close on this line.
  const whole = node.holdsMark
    ? undefined
    : onOneLine(value, columns - 2 * indent - name.length - 1);
  if (whole !== undefined) return [{ ...line, text: whole }];

  const keys = Object.keys(value);
  const shown = keys
    .flatMap((each) => node.children.get(each) ?? [])
    .filter(({ rows }) => rows > 0);
  const [opener, closer] = Array.isArray(value) ? ['[', ']'] : ['{', '}'];
  if (shown.length === 0) return [{ ...line, text: '', tail: `${opener} … ${closer}` }];

  const left = keys.length - shown.length;
  const more = left === 0 ? '' : Array.isArray(value) ? `, … ${left} more` : ', …';
  const members = shown.flatMap((child, at) =>
    withTail(
      draftsOf(child, indent + 2, isMarked, columns),
      at < shown.length - 1 ? ',' : `${more} ${closer}`,
    ),
  );
  const [first, ...rest] = parent ? members : withVersionInline(members);
  if (!first) return [];
  if (!hasName) {
    return [{ ...first, indent, lead: `${opener} ${first.lead ?? ''}`, isOpening: false }, ...rest];
  }

  const joined = {
    ...first,
    indent,
    lead: '',
    name: `${name}${opener} ${first.lead ?? ''}${first.name ?? ''}`,
  };
  const isLone = shown.length === 1 && (rest.length === 0 || first.isOpening === true);
  if (isLone && first.isMarked === isMarked && lengthOf(joined) + indent < columns) {
    return [joined, ...rest.map((each) => ({ ...each, indent: each.indent - 2 }))];
  }
  return [{ ...line, text: '', tail: opener, isOpening: true }, ...members];
}

function textOf(value: string, { rows, stress }: Node): Pick<Draft, 'text' | 'rows' | 'stress'> {
  const offset = (at: number): number => escapeJson(value.slice(0, at)).length + 1;
  return {
    text: `"${escapeJson(cut(value, (stress?.[0] ?? 0) + LONGEST))}"`,
    rows: value.length < SHORT ? Math.max(3, rows) : rows,
    stress: stress && [offset(stress[0]), offset(stress[1])],
  };
}

/** Every message has `jsonrpc`, so it does not earn a row. */
function withVersionInline(lines: Draft[]): Draft[] {
  const [version, id, ...rest] = lines;
  const isShort = id?.name === '"id": ' && id.text.length < 30 && id.isMarked === version?.isMarked;
  if (version?.name !== '"jsonrpc": ' || version.text !== '"2.0"' || !isShort) return lines;
  return [{ ...version, text: `${version.text}, "id": ${id.text}`, tail: id.tail }, ...rest];
}

function withTail(lines: Draft[], tail: string): Draft[] {
  return lines.map((line, at) =>
    at === lines.length - 1 ? { ...line, tail: (line.tail ?? '') + tail } : line,
  );
}

function onOneLine(value: unknown, width: number): string | undefined {
  if (!isContainer(value)) {
    const text = JSON.stringify(
      typeof value === 'string' ? value.slice(0, width) : (value ?? null),
    );
    return text.length <= width ? text : undefined;
  }

  let inside = '';
  for (const key of Object.keys(value)) {
    inside += inside && ', ';
    inside += Array.isArray(value) ? '' : `${JSON.stringify(key.slice(0, width))}: `;
    const room = width - inside.length - 4;
    const text = room > 0 ? onOneLine(value[key], room) : undefined;
    if (text === undefined) return undefined;
    inside += text;
  }
  if (Array.isArray(value)) return `[${inside}]`;
  return inside ? `{ ${inside} }` : '{}';
}
