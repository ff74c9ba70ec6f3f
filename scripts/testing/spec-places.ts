import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import Slugger, { slug } from 'github-slugger';
import ts from 'typescript';

/** A path under one of the specification's folders, or any page with a heading. */
const LOOKS_LIKE_A_PLACE = /^(architecture|basic|client|server)\/[\w/-]+$|^[a-z][\w/-]*#[\w-]+$/;

/** Every place in the specification that these TypeScript and MDX files name. */
export function findSpecPlaces(files: string[]) {
  const program = ts.createProgram(
    files.filter((file) => !file.endsWith('.mdx')),
    { noLib: true, noResolve: true, types: [], moduleResolution: ts.ModuleResolutionKind.Bundler },
  );
  return files.flatMap((file) => {
    const places = file.endsWith('.mdx')
      ? (readFileSync(file, 'utf8').match(/(?<=\]\(spec:)[^)]*/g) ?? [])
      : placesIn(program.getSourceFile(file), program.getTypeChecker());
    return [...new Set(places)].map((place) => ({ file, place }));
  });
}

function placesIn(node: ts.Node, checker: ts.TypeChecker): string[] {
  if (ts.isStringLiteralLike(node) || ts.isTemplateExpression(node)) {
    const isNamedSpec = node.parent.name?.text === 'spec';
    return valuesOf(node, checker).filter((text) => isNamedSpec || LOOKS_LIKE_A_PLACE.test(text));
  }
  const places = [];
  node.forEachChild((child) => void places.push(...placesIn(child, checker)));
  return places;
}

/** Fills in a template from the types of its constants. What has no such type stays as `${…}`. */
function valuesOf(node, checker: ts.TypeChecker): string[] {
  if (!ts.isTemplateExpression(node)) return [node.text];
  return node.templateSpans.reduce(
    (starts, { expression, literal }) => {
      const type = checker.getTypeAtLocation(expression);
      const values = (type.isUnion() ? type.types : [type]).map(({ value }) => value ?? '${…}');
      return starts.flatMap((start) => values.map((value) => start + value + literal.text));
    },
    [node.head.text],
  );
}

/**
 * Why a place is not in the checkout of the specification, if it is not. An extension's headings
 * are judged only if its page has been added there, as `extension/tasks.mdx`.
 */
export function whyNotInSpec(specDir: string, place: string) {
  const [page, anchor] = place.split('#');
  // An extension has one page for all revisions, in a repository of its own.
  const [extension] = /(?<=^|\/)extension\/(tasks|apps|skills)$/.exec(page) ?? [];
  const file = [`${extension ?? page}.mdx`, `${page}/index.mdx`]
    .map((name) => path.join(specDir, name))
    .find(existsSync);
  if (!file) return extension ? undefined : 'no such page';

  const prose = readFileSync(file, 'utf8').replaceAll(/^```.*?^```/gms, '');
  // GitHub, which shows an extension's page, numbers a repeated heading: #request-1.
  // The specification's site drops an underscore at the start: `_meta` is #meta.
  const slugger = new Slugger();
  const anchors = (prose.match(/(?<=^#+ ).+/gm) ?? []).map((text) =>
    extension ? slugger.slug(text) : slug(text).replace(/^_/, ''),
  );
  return anchor === undefined || anchors.includes(anchor) ? undefined : 'no such heading';
}
