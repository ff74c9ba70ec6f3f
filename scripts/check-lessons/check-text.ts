import { readFile } from 'node:fs/promises';
import { createProcessor } from '@mdx-js/mdx';
import { findUnknown } from '../../lessons/find-unknown';
import type { LessonData } from './lesson-data';

/** The ids that a lesson's text may name. A kind whose own file is faulty is left out. */
interface KnownIds {
  scenario: readonly string[];
  exercise: readonly string[];
  case: readonly string[];
  'debugging case': readonly string[];
  picture: readonly string[];
  prediction: readonly string[] | undefined;
}

const REFERENCES: { component: string; prop: string; kind: keyof KnownIds }[] = [
  { component: 'Try', prop: 'scenario', kind: 'scenario' },
  { component: 'Recorded', prop: 'scenario', kind: 'scenario' },
  { component: 'RecordedHeaders', prop: 'scenario', kind: 'scenario' },
  { component: 'Exercise', prop: 'id', kind: 'exercise' },
  { component: 'Case', prop: 'id', kind: 'case' },
  { component: 'DebugCase', prop: 'id', kind: 'debugging case' },
  { component: 'Picture', prop: 'id', kind: 'picture' },
  { component: 'Predict', prop: 'id', kind: 'prediction' },
];

type Tree = ReturnType<ReturnType<typeof createProcessor>['parse']>;
type Node = Tree | Tree['children'][number];

/** Checks that each component in a lesson's text names something that exists. */
export async function checkText(
  data: LessonData,
  file: string,
  title: string,
  known: KnownIds,
): Promise<void> {
  let tree: Tree;
  try {
    tree = createProcessor().parse(await readFile(data.pathTo(file), 'utf8'));
  } catch (error) {
    data.report(file, `Could not be read: ${String(error)}`);
    return;
  }

  for (const node of nodesOf(tree)) {
    if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') continue;
    const place = `${file}:${node.position?.start.line ?? 1}`;
    const read = (prop: string): unknown =>
      node.attributes.find((each) => 'name' in each && each.name === prop)?.value;

    const quoted = node.name === 'Excerpt' && read('file');
    if (typeof quoted === 'string' && !data.has(`../${quoted}`)) {
      data.report(place, `<Excerpt file>: "${title}" quotes ${quoted}, which does not exist`);
    }

    const reference = REFERENCES.find(({ component }) => component === node.name);
    const ids = reference && known[reference.kind];
    if (!ids) continue;

    const { component, prop, kind } = reference;
    const id = read(prop);
    const problem = typeof id === 'string' ? findUnknown(kind, id, ids) : `Write ${prop}="…"`;
    if (problem) data.report(place, `<${component} ${prop}>: ${problem}`);
  }
}

function nodesOf(node: Node): Node[] {
  return [node, ...('children' in node ? node.children.flatMap(nodesOf) : [])];
}
