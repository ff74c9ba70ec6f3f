// Ways to take and replace the browser's own functions, before a view can.
type Native = (this: unknown, ...args: unknown[]) => unknown;
type Part = 'value' | 'get' | 'set';

const { apply } = Reflect;

export function remove(owner: object, names: RegExp): void {
  for (const name of Object.getOwnPropertyNames(owner))
    if (names.test(name)) Reflect.deleteProperty(owner, name);
}

export function native(owner: object, name: string, part: Part): Native {
  return Reflect.get(Object.getOwnPropertyDescriptor(owner, name) ?? {}, part) as Native;
}

export function reader(owner: object, name: string): (target: unknown) => unknown {
  const get = native(owner, name, 'get');
  return (target) => apply(get, target, []);
}

export function wrap(owner: object, name: string, part: Part, by: (old: Native) => Native): void {
  Object.defineProperty(owner, name, { [part]: by(native(owner, name, part)) });
}

export type Filter = (
  target: unknown,
  first: unknown,
  second: unknown,
  third: unknown,
) => unknown[];

export function filterArguments(owner: object, name: string, part: Part, filter: Filter): void {
  wrap(
    owner,
    name,
    part,
    (old) =>
      function (first, second, third) {
        return apply(old, this, filter(this, first, second, third));
      },
  );
}
