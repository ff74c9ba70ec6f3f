import { percentDecoded } from '../protocol/escapes';
import { isObject } from '../protocol/json';
import type { Option } from './field';
import { pointerKeys } from './pointer';
import { mergeShapes, type Shape } from './shape';

export interface SchemaDocument {
  root: unknown;
  /** Counts down, since a few `$ref`s that each use the next twice can describe billions of steps. */
  stepsLeft: number;
}

const MAX_INDIRECTION = 32;
const ANYTHING: Shape = { required: [], keywords: {} };

/** Generators spell the same thing in many ways. This brings them to one. */
export function shapeOf(schema: unknown, document: SchemaDocument, trail: unknown[] = []): Shape {
  if (!isObject(schema) || trail.includes(schema) || trail.length > MAX_INDIRECTION) {
    return ANYTHING;
  }
  if (document.stepsLeft <= 0) return ANYTHING;

  const follow = (inner: unknown): Shape => shapeOf(inner, document, [...trail, schema]);
  const { $ref, allOf, anyOf, oneOf } = schema;
  const parts = [
    ownShape(schema),
    ...(typeof $ref === 'string' ? [follow(resolveRef($ref, document.root))] : []),
    ...listed(allOf).map(follow),
    ...[anyOf, oneOf]
      .map((union) => listed(union).filter((branch) => !allowsNothing(branch)))
      .filter((union) => union.length > 0)
      .map((union) => unionOf(union.map(follow))),
  ];

  let shape = ANYTHING;
  for (const part of parts) {
    shape = mergeShapes(shape, part);
    document.stepsLeft -= sizeOf(shape);
    if (document.stepsLeft <= 0) return ANYTHING;
  }
  // `nullable` is OpenAPI's spelling, which reaches MCP through generated servers.
  return schema.nullable === true ? orNull(shape) : shape;
}

function ownShape(schema: Record<string, unknown>): Shape {
  return {
    types: ownTypes(schema),
    options: ownOptions(schema),
    properties: isObject(schema.properties) ? schema.properties : undefined,
    required: strings(schema.required),
    keywords: schema,
  };
}

function ownTypes({ type, properties, items, prefixItems }: Shape['keywords']): Shape['types'] {
  if (type !== undefined) return [...new Set(strings([type].flat()))];
  if (properties) return ['object'];
  return items || prefixItems ? ['array'] : undefined;
}

function ownOptions(schema: Record<string, unknown>): Option[] | undefined {
  if (schema.const !== undefined) return [{ value: schema.const }];
  if (!Array.isArray(schema.enum)) return undefined;
  // `enumNames` is how elicitation gave titles before it used `oneOf`.
  const names = listed(schema.enumNames);
  return listed(schema.enum).map((value, index) => ({ value, title: strings([names[index]])[0] }));
}

function unionOf(branches: Shape[]): Shape {
  const others = branches.filter((branch) => !isOnlyNull(branch));
  const [first] = others;
  let shape: Shape;

  if (first && others.length === 1 && first.options?.length !== 1) {
    shape = first;
  } else if (others.every((branch) => branch.options)) {
    return { ...ANYTHING, options: branches.flatMap(titledOptions) };
  } else {
    const typed = others.every((branch) => branch.types);
    const types = new Set(others.flatMap((branch) => branch.types ?? []));
    shape = { ...ANYTHING, types: typed ? [...types] : undefined, branches: others };
  }
  return others.length < branches.length ? orNull(shape) : shape;
}

/** A branch that allows one value is an option, and the branch's title is that option's. */
function titledOptions({ options = [{ value: null }], keywords }: Shape): Option[] {
  if (options.length > 1) return options;
  return options.map(({ value, title }) => ({
    value,
    title: title ?? strings([keywords.title])[0],
  }));
}

/** zod-to-json-schema writes an optional value as a union with `{ not: {} }`. */
function allowsNothing(schema: unknown): boolean {
  if (!isObject(schema)) return schema === false;
  return isObject(schema.not) && Object.keys(schema.not).length === 0;
}

function isOnlyNull({ types, options }: Shape): boolean {
  if (options) return options.every(({ value }) => value === null);
  return types?.every((type) => type === 'null') ?? false;
}

function orNull(shape: Shape): Shape {
  return {
    ...shape,
    types: shape.types && [...shape.types, 'null'],
    options: shape.options && [...shape.options, { value: null }],
  };
}

function sizeOf({ options = [], properties = {}, required, keywords }: Shape): number {
  const keys = Object.keys(properties).length + Object.keys(keywords).length;
  return 1 + options.length + required.length + keys;
}

function listed(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

function strings(value: unknown): string[] {
  return listed(value).filter((item) => typeof item === 'string');
}

/**
 * Finds what a `$ref` points at within its own document, or `undefined`. Nothing is fetched: the
 * specification forbids following a `$ref` to the network (Basic, "$ref Resolution").
 */
function resolveRef(ref: string, root: unknown): unknown {
  if (!isObject(root)) return undefined;
  const id = typeof root.$id === 'string' ? root.$id.replace(/#$/, '') : '';
  const local = ref.startsWith(id) ? ref.slice(id.length) : ref;

  if (local === '' || local === '#' || local.startsWith('#/')) {
    return pointerKeys(percentDecoded(local)).reduce(child, root);
  }
  return [root.$defs, root.definitions]
    .filter(isObject)
    .flatMap((definitions) => Object.values(definitions))
    .filter(isObject)
    .find(({ $id, $anchor }) => $id === ref || (local[0] === '#' && $anchor === local.slice(1)));
}

function child(parent: unknown, key: string): unknown {
  const exists = typeof parent === 'object' && parent !== null && Object.hasOwn(parent, key);
  return exists ? Reflect.get(parent, key) : undefined;
}
