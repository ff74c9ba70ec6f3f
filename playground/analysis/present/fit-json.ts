import { isContainer, type Field } from './fields';
import { jsonLines, type Node } from './json-lines';
import type { Line, Room } from './lines';

/** What a slide is about. Each list of fields goes by one name, and its first must be seen. */
interface Focus {
  marked: Field[][];
  /** The notes speak of these too. */
  named: Field[][];
}

/** These say what the object around them is. */
const IDENTITY = ['jsonrpc', 'id', 'method', 'name', 'uri'];
/** Much the same in every message, so they get only the rows that nothing else wants. */
const ROUTINE = ['_meta', '$schema'];
/** Such as an image's bytes, of which a second row tells a room nothing. */
const BLOB = /^[\w+/=-]{400}/;

/** To show a field, or one more row of its text. The nearer it is to the marks, the sooner. */
interface Wish {
  node: Node;
  distance: number;
}

/**
 * Lays JSON out to fill a slide. The fields in focus are shown first, however deep they lie. The
 * rows that are left go to what is nearest to them, and `…` stands for the rest.
 */
export function fitJson(value: unknown, { marked, named }: Focus, room: Room): Line[] {
  const root: Node = { key: '', value, rows: 1, children: new Map() };
  const distances = new Map<Node, number>();
  const layOut = (): Line[] => jsonLines(root, room.columns);

  /** Gives each node one more row, unless that would overfill the slide. */
  function grant(nodes: Node[]): boolean {
    for (const node of nodes) node.rows++;
    const fits = layOut().length <= room.rows;
    if (!fits) for (const node of nodes) node.rows--;
    return fits;
  }

  for (const { path, stress } of marked.flat()) {
    const chain = chainTo(root, path);
    for (const node of chain.slice(0, -1)) node.holdsMark = true;
    Object.assign(chain.at(-1) ?? root, { isMarked: true, stress });
  }
  for (const [at, [first]] of [...marked, ...named].entries()) {
    const chain = chainTo(root, first?.path ?? []);
    grant(chain.filter(({ rows }) => rows === 0));
    for (const [above, node] of chain.toReversed().entries()) {
      const distance = (at < marked.length ? 0 : 0.8) + 0.6 * above;
      distances.set(node, Math.min(distance, distances.get(node) ?? Infinity));
    }
  }

  const wishes: Wish[] = [];
  function addWishes(node: Node, distance: number): void {
    const { value, rows } = node;
    const mayBeCut = typeof value === 'string' && value.length > (rows * room.columns) / 4;
    if (mayBeCut && rows < room.rows && !BLOB.test(value)) {
      wishes.push({ node, distance: distance + (isInMarked(node) ? 0.1 : 0.7) });
    }
    for (const [at, child] of membersOf(node, room.rows).entries()) {
      const known = distances.get(child);
      if (known !== undefined && child.rows > 0) addWishes(child, known);
      else
        wishes.push({
          node: child,
          distance: distanceOf(child, at, distance, distances.has(node)),
        });
    }
  }

  addWishes(root, distances.get(root) ?? 0);
  while (wishes.length > 0) {
    const wish = wishes.reduce((best, each) => (each.distance < best.distance ? each : best));
    wishes.splice(wishes.indexOf(wish), 1);
    if (grant([wish.node])) addWishes(wish.node, wish.distance);
  }
  return layOut();
}

/** How far a member is from the marks, given its parent's distance and its place among the members. */
function distanceOf(node: Node, at: number, distance: number, isBesideFocus: boolean): number {
  const { key, parent, holdsMark } = node;
  const isItem = Array.isArray(parent?.value);
  if (IDENTITY.includes(key)) return isBesideFocus ? 0 : distance;
  const isRoutine = ROUTINE.includes(key) || parent?.key === '_meta';
  if (isRoutine && !holdsMark && !node.isMarked) return distance + 10;
  // An item that shows none of its members is a wasted row.
  const list = parent?.parent?.value;
  if (at === 0 && Array.isArray(list)) return distance;
  // Of a long list, a room learns more from the other items' names than from all of the first.
  const isDetail = Array.isArray(list) && list.length > 3 && key !== 'description';
  const step = holdsMark || isInMarked(node) ? 0.35 : isDetail ? 2 : 1;
  return distance + step + at * (isItem ? step / 2 : 0.01);
}

function isInMarked(node: Node | undefined): boolean {
  return node !== undefined && (node.isMarked === true || isInMarked(node.parent));
}

/** The first members, since no more can have a row, and any others that lead to a field in focus. */
function membersOf(node: Node, most: number): Node[] {
  const keys = isContainer(node.value) ? Object.keys(node.value).slice(0, most) : [];
  return [...new Set([...keys.map((key) => childOf(node, key)), ...node.children.values()])];
}

/** The root, the field, and all between them. */
function chainTo(root: Node, path: readonly string[]): Node[] {
  let node = root;
  return [root, ...path.map((key) => (node = childOf(node, key)))];
}

function childOf(parent: Node, key: string): Node {
  const value = isContainer(parent.value) ? parent.value[key] : undefined;
  const child = parent.children.get(key) ?? { key, value, parent, rows: 0, children: new Map() };
  parent.children.set(key, child);
  return child;
}
