import { count } from '../explain/phrasing';

/** A line of a slide. It reads as `lead`, `name`, `text`, and then `tail`, which is punctuation. */
export interface Line {
  indent: number;
  lead?: string;
  name?: string;
  text: string;
  tail?: string;
  isMarked?: boolean;
}

/** The size of the place on the slide, in characters. */
export interface Room {
  rows: number;
  columns: number;
}

/** Past this many, the members of an object or a list are counted and not shown. */
const MEMBERS = 7;
const ROWS_FOR_MARKED_TEXT = 3;

interface Node {
  key: string | undefined;
  value: unknown;
  depth: number;
  parent?: Node;
  children?: Node[];
}

/**
 * Lays JSON out to fit a slide. The fields called `names` are marked and shown first. Other objects
 * and lists are opened from the top down while there is room, and what is left out becomes `…`.
 */
export function fitJson(value: unknown, names: readonly string[], room: Room): Line[] {
  const root: Node = { key: undefined, value, depth: 0 };
  const marked = new Set(findFields(root, names));
  const open = new Set([...marked].flatMap(ancestorsOf));
  const layout = { marked, open, columns: room.columns, rowsForText: ROWS_FOR_MARKED_TEXT };
  const layOut = (): Line[] => linesOf(root, layout, false);
  if (!keepsMarks(layOut(), room)) layout.rowsForText = 1;

  // A mark on `{ … }` shows nothing, so unmarked lines give way to a marked field, or its first item.
  function fits(opened: Node): boolean {
    const { key, parent } = opened;
    const isFirstItem = key === undefined && parent?.children?.[0] === opened;
    return marked.has(opened) || (isFirstItem && marked.has(parent))
      ? keepsMarks(layOut(), room)
      : heightOf(layOut(), room.columns) <= room.rows;
  }

  for (const start of [...marked, root]) {
    for (const node of topDown(start, (each) => open.has(each))) {
      if (open.has(node) || (node.key === '_meta' && !marked.has(node))) continue;
      open.add(node);
      if (node !== root && !fits(node)) open.delete(node);
    }
  }
  return cutTo(layOut(), room);
}

/** Whether the value has a field by one of these names. */
export function hasField(value: unknown, names: readonly string[]): boolean {
  return findFields({ key: undefined, value, depth: 0 }, names).length > 0;
}

export function fieldNames(value: unknown): string[] {
  const nodes = topDown({ key: undefined, value, depth: 0 }, ({ depth }) => depth < 6);
  return [...nodes].flatMap(({ key }) => key?.split('/').at(-1) ?? []);
}

export function heightOf(lines: readonly Line[], columns: number): number {
  return lines.reduce((rows, line) => rows + rowsOf(line, columns), 0);
}

/** Keeps as many lines as fit, and gives up unmarked ones first, from the end. */
export function cutTo(lines: Line[], { rows, columns }: Room): Line[] {
  if (heightOf(lines, columns) <= rows) return lines;
  const kept = [...lines];
  while (kept.length > 1 && heightOf(kept, columns) > rows - 1) {
    const unmarked = kept.findLastIndex(
      (line, at) => !line.isMarked && (kept[at + 1]?.indent ?? 0) <= line.indent && at > 0,
    );
    kept.splice(unmarked, 1);
  }
  return [
    ...kept,
    { indent: 2, text: '', tail: `… ${count(lines.length - kept.length, 'line')} left out` },
  ];
}

/** Text cut to a length, as a JSON string or as it is. */
export function cut(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, Math.max(1, length - 1))}…` : text;
}

function keepsMarks(lines: Line[], room: Room): boolean {
  const kept = cutTo(lines, room);
  return lines.every((line) => !line.isMarked || kept.includes(line));
}

function rowsOf({ indent, lead = '', name = '', text, tail = '' }: Line, columns: number): number {
  const length = (lead + name + text + tail).length;
  return Math.max(1, Math.ceil(length / Math.max(1, columns - indent)));
}

/** The shallowest field by each name. A key in `_meta` goes by its last part too. */
function findFields(root: Node, names: readonly string[]): Node[] {
  const nodes = [...topDown(root, ({ depth }) => depth < 6)];
  return names.flatMap(
    (name) => nodes.find(({ key }) => key === name || key?.endsWith(`/${name}`)) ?? [],
  );
}

/** `enters` is asked after a node has been yielded, so the caller may open it meanwhile. */
function* topDown(start: Node, enters: (node: Node) => boolean): Generator<Node> {
  const queue = [start];
  for (const node of queue) {
    yield node;
    if (enters(node) && queue.length < 500) queue.push(...childrenOf(node));
  }
}

function childrenOf(node: Node): Node[] {
  const { value, depth } = node;
  if (typeof value !== 'object' || value === null) return [];
  return (node.children ??= Object.keys(value)
    .slice(0, 50)
    .map((key) => ({
      key: Array.isArray(value) ? undefined : key,
      value: (value as Record<string, unknown>)[key],
      depth: depth + 1,
      parent: node,
    })));
}

function ancestorsOf({ parent }: Node): Node[] {
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

interface Layout {
  marked: ReadonlySet<Node>;
  open: ReadonlySet<Node>;
  columns: number;
  /** How many rows a marked string may take. */
  rowsForText: number;
}

function linesOf(node: Node, layout: Layout, isInMarked: boolean): Line[] {
  const { marked, open, columns, rowsForText } = layout;
  const { key, value, depth } = node;
  const isMarked = isInMarked || marked.has(node);
  const name =
    key === undefined ? undefined : `${quoted(key, Math.max(24, columns - 2 * depth - 20))}: `;
  const line = { indent: 2 * depth, name, isMarked };
  // Leaves room for a closing bracket and a space for each level that may end on this line.
  const width = columns - 4 * depth - (name?.length ?? 0) - 1;

  if (typeof value === 'string') {
    const moreRows = isMarked && !isToken(value) ? rowsForText - 1 : 0;
    return [{ ...line, text: quoted(value, width + moreRows * (columns - 2 * depth - 8)) }];
  }
  if (typeof value !== 'object' || value === null) return [{ ...line, text: String(value) }];

  const children = childrenOf(node);
  const leadsToMark = (child: Node): boolean =>
    [...marked].some((each) => each === child || ancestorsOf(each).includes(child));
  const [opener, closer] = Array.isArray(value) ? ['[', ']'] : ['{', '}'];
  const whole = children.some(leadsToMark) ? undefined : onOneLine(node, width);
  if (whole !== undefined) return [{ ...line, text: whole }];
  if (!open.has(node)) return [{ ...line, text: '', tail: `${opener} … ${closer}` }];

  const shown = children.filter((child, at) => at < MEMBERS || leadsToMark(child));
  const members = shown.map((child) => linesOf(child, layout, isMarked));
  const left = Object.keys(value).length - shown.length;
  if (left > 0) members.push([{ indent: line.indent + 2, text: '', tail: `… ${left} more` }]);

  // Brackets share a line with what they hold, since rows are scarce.
  const lines = members.flatMap((member, at) =>
    withTail(member, at < members.length - 1 ? ',' : ` ${closer}`),
  );
  const [first, ...rest] = depth === 0 ? withVersionInline(lines) : lines;
  if (name !== undefined || !first) return [{ ...line, text: '', tail: opener }, ...lines];
  return [{ ...first, indent: line.indent, lead: `${opener} ${first.lead ?? ''}` }, ...rest];
}

/** Every message has `jsonrpc`, so it does not earn a row. */
function withVersionInline(lines: Line[]): Line[] {
  const [version, id, ...rest] = lines;
  const isShort = id?.name === '"id": ' && id.text.length < 30 && !id.isMarked;
  if (version?.name !== '"jsonrpc": ' || version.text !== '"2.0"' || !isShort) return lines;
  return [{ ...version, text: `${version.text}, "id": ${id.text}`, tail: id.tail }, ...rest];
}

function withTail(lines: Line[], tail: string): Line[] {
  return lines.map((line, at) =>
    at === lines.length - 1 ? { ...line, tail: (line.tail ?? '') + tail } : line,
  );
}

function onOneLine(node: Node, width: number): string | undefined {
  const { value } = node;
  if (typeof value !== 'object' || value === null) {
    const text = JSON.stringify(
      typeof value === 'string' ? value.slice(0, width) : (value ?? null),
    );
    return text.length <= width ? text : undefined;
  }

  let inside = '';
  for (const child of childrenOf(node)) {
    inside += inside && ', ';
    inside += child.key === undefined ? '' : `${JSON.stringify(child.key.slice(0, width))}: `;
    const room = width - inside.length - 4;
    const text = room > 0 ? onOneLine(child, room) : undefined;
    if (text === undefined) return undefined;
    inside += text;
  }
  if (Object.keys(value).length > childrenOf(node).length) return undefined;
  if (Array.isArray(value)) return `[${inside}]`;
  return inside ? `{ ${inside} }` : '{}';
}

function quoted(text: string, width: number): string {
  const room = Math.max(6, width - 2);
  return `"${cut(JSON.stringify(text.slice(0, room + 1)).slice(1, -1), room)}"`;
}

/** A long opaque string, such as a signature, is cut short: its end tells an audience nothing. */
function isToken(text: string): boolean {
  return /^(?:sha\d+:)?[\w.=+/-]{60}/.test(text);
}
