import { posix } from 'node:path';
import ts from 'typescript';
import { readSource } from './read-source';

interface Joined {
  /** The import lines of packages. */
  imports: string;
  packages: string[];
  body: string;
}

/**
 * A file and what it uses of the project's other files, as one file. A bundler would lose the types
 * and the comments, which are what a learner reads. No name may be imported under another name.
 *
 * @param redirect Gives the file to read in place of one that is imported.
 */
export async function joinModules(
  main: string,
  redirect: (file: string) => string,
): Promise<Joined> {
  // By name, since the SDK's client and server both export the protocol's types.
  const imported = new Map<string, Binding & { from: string }>();
  const statements = new Set<string>();

  async function add(file: string, wanted?: string[]): Promise<void> {
    const tree = ts.createSourceFile(file, await readSource(file), ts.ScriptTarget.Latest, true);
    const kept = keep(tree, wanted);
    const used = new Set(kept.flatMap(namesIn));

    for (const { moduleSpecifier, importClause } of tree.statements.filter(
      ts.isImportDeclaration,
    )) {
      const from = moduleSpecifier.getText().slice(1, -1);
      const bindings = bindingsOf(importClause).filter(({ name }) => used.has(name));
      if (bindings.length === 0) continue;

      if (/^(\.|@\/)/.test(from)) {
        const path = from.startsWith('@/') ? from.slice(2) : posix.join(file, '..', from);
        await add(
          redirect(`${path}.ts`),
          bindings.map(({ name }) => name),
        );
      } else {
        for (const binding of bindings) imported.set(binding.name, { ...binding, from });
      }
    }

    for (const statement of kept) statements.add(statement.getFullText());
  }

  await add(main);
  const bindings = [...imported.values()];
  const modules = [...new Set(bindings.map(({ from }) => from))];
  const packages = modules
    .filter((from) => !from.startsWith('node:'))
    .map((from) => from.replace(/^((@[^/]+\/)?[^/]+).*/, '$1'));
  return {
    imports: modules
      .map((from) =>
        writeImport(
          from,
          bindings.filter((each) => each.from === from),
        ),
      )
      .join('\n'),
    packages: [...new Set(packages)].sort(),
    body: [...statements].join(''),
  };
}

function writeImport(from: string, bindings: Binding[]): string {
  const named = bindings.filter(({ isNamed }) => isNamed).map(({ text }) => text);
  const clauses = bindings.filter(({ isNamed }) => !isNamed).map(({ text }) => text);
  if (named.length > 0) clauses.push(`{ ${named.join()} }`);
  return clauses.map((clause) => `import ${clause} from '${from}';`).join('\n');
}

/** The statements that declare the wanted names or declare nothing, and those that they need. */
function keep(tree: ts.SourceFile, wanted: string[] | undefined): ts.Statement[] {
  const all = tree.statements.filter((statement) => !ts.isImportDeclaration(statement));
  if (!wanted) return all;

  const declaring = (name: string): ts.Statement[] =>
    all.filter((statement) => declaredBy(statement).includes(name));
  const missing = wanted.find((name) => declaring(name).length === 0);
  if (missing) throw new Error(`${tree.fileName} declares no ${missing}.`);

  const effects = all.filter((statement) => declaredBy(statement).length === 0);
  const kept = new Set([...effects, ...wanted.flatMap(declaring)]);
  // A loop over a Set also visits what is added on the way.
  for (const statement of kept) {
    for (const needed of namesIn(statement).flatMap(declaring)) kept.add(needed);
  }
  return all.filter((statement) => kept.has(statement));
}

function declaredBy(statement: ts.Statement): string[] {
  if (ts.isVariableStatement(statement)) {
    return statement.declarationList.declarations.flatMap(({ name }) => namesIn(name));
  }
  const { name } = statement as Partial<ts.NamedDeclaration>;
  return name ? namesIn(name) : [];
}

function namesIn(node: ts.Node): string[] {
  return ts.isIdentifier(node) ? [node.text] : node.getChildren().flatMap(namesIn);
}

interface Binding {
  name: string;
  /** As it is written in an import. */
  text: string;
  /** Whether it goes between braces. */
  isNamed: boolean;
}

function bindingsOf(clause: ts.ImportClause | undefined): Binding[] {
  const { name, namedBindings: rest, phaseModifier } = clause ?? {};
  const prefix = phaseModifier === ts.SyntaxKind.TypeKeyword ? 'type ' : '';
  const others = rest && ts.isNamedImports(rest) ? rest.elements : [rest];

  return [name, ...others]
    .filter((node) => node !== undefined)
    .map((node) => ({
      name: ts.isIdentifier(node) ? node.text : node.name.text,
      text: prefix + node.getText(),
      isNamed: ts.isImportSpecifier(node),
    }));
}
