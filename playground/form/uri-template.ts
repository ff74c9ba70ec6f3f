import { parseTemplate } from 'url-template';

interface Variable {
  name: string;
  /** Written with `*`, so that its value may be a list. */
  isList: boolean;
}

/** The variables of an RFC 6570 template, such as `path` and `rev` in `files://{+path}{?rev}`. */
export function variablesOf(template: string): Variable[] {
  const specs = [...template.matchAll(/\{[+#./;?&]?([^{}]*)\}/g)].flatMap(([, list = '']) =>
    list.split(',').filter(Boolean),
  );
  const variables = specs.map((spec) => ({
    name: spec.replace(/\*$|:\d+$/, ''),
    isList: spec.endsWith('*'),
  }));
  return [...new Map(variables.map((variable) => [variable.name, variable])).values()];
}

/** A blank variable is undefined, so that its part of the template is left out. */
export function expand(template: string, typed: Record<string, string>): string {
  const values = variablesOf(template).flatMap(({ name, isList }) => {
    const text = Object.hasOwn(typed, name) ? typed[name] : undefined;
    if (!text) return [];
    // Half of a surrogate pair cannot be percent-encoded.
    const whole = text.toWellFormed();
    return [[name, isList ? whole.split(',').map((item) => item.trim()) : whole] as const];
  });
  const context = Object.assign(Object.create(null), Object.fromEntries(values)) as Record<
    string,
    string
  >;
  const uri = parseTemplate(inCodeUnits(template.toWellFormed(), context)).expand(context);
  // The library leaves text unencoded if it holds a `%` with one hex digit after it.
  return uri.replace(/%(?![\dA-Fa-f]{2})|[^\w!#-;=?@[\]~]/gu, encodeURIComponent);
}

/** RFC 6570 counts a prefix such as `{name:2}` in characters. The library would cut an emoji in half. */
function inCodeUnits(template: string, values: Record<string, string | string[]>): string {
  return template.replace(/\{[^{}]*\}/g, (expression) =>
    expression.replace(
      /(?<=^\{[+#./;?&]?|,)([^+#./;?&,:][^,:]*):(\d+)/g,
      (_, name: string, length: string) => {
        const prefix = Array.from(values[name] ?? '').slice(0, Number(length));
        return `${name}:${prefix.join('').length}`;
      },
    ),
  );
}
