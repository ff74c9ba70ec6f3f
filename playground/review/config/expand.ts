import type { ConfiguredServer, Variable } from './configured-server';

/** Values by the names that `variablesOf` gives. */
type Values = Readonly<Record<string, string | undefined>>;

/** `${…}`, whose default may hold braces of its own; `$NAME`; `{name}`; and a shell's `$(…)` and `~`. */
const CANDIDATE =
  /\$\{[^{}]*(?:\{[^{}]*\}[^{}]*)?\}|\$[a-z_]\w*|\{[^{}]+\}|\$\([^()]*\)|^~(?=\/|$)/gi;
/** Continue's and Copilot's `${{ secrets.NAME }}`. */
const TEMPLATE = /^\$\{\{\s*([a-z]+)\.([\w./-]+)\s*\}\}$/i;
const BRACED = /^\$\{(?:env:)?(?:([a-z_][\w()]*|\/)(?::-(.*))?|([a-z]+:[^-].*))\}$/is;

/** The names of the variables that a server uses, such as `API_KEY` or `input:farm`. */
export function variablesOf(server: ConfiguredServer): string[] {
  const { command, args, url, env, headers, envFile, cwd } = server;
  const values = [...Object.values(env), ...Object.values(headers)];
  const names = new Set<string>();
  for (const text of [command, ...args, url, ...values, envFile, cwd]) {
    substitute(text ?? '', server, ({ name }) => void names.add(name));
  }
  return [...names];
}

/**
 * Fills in a server's variables as its host would. One that has neither a value nor a default is
 * named in `missing`, and stays as it was written. A value is never expanded again.
 */
export function expand(
  server: ConfiguredServer,
  values: Values,
): { server: ConfiguredServer; missing: string[] } {
  const missing = new Set<string>();
  const given = (name: string): string | undefined =>
    Object.hasOwn(values, name) ? values[name] : undefined;
  const valueOf = ({ name, default: written }: Variable): string | undefined => {
    // A bundle's default may name a place, as `${HOME}/Desktop` does.
    const fallback =
      written && server.bundle
        ? substitute(written, server, (place) => given(place.name))
        : written;
    // As in a shell, `:-` also replaces an empty value.
    return given(name) || (fallback ?? given(name));
  };
  const fillFrom = (own: Record<string, string>, text: string): string =>
    substitute(text, server, (variable) => {
      const value = Object.hasOwn(own, variable.name) ? own[variable.name] : valueOf(variable);
      if (value === undefined) missing.add(variable.name);
      return value;
    });
  const isWanted = (text: string): boolean =>
    text ===
    substitute(text, server, (variable) =>
      variable.isOptional && valueOf(variable) === undefined ? '' : undefined,
    );
  const fillPairs = (
    own: Record<string, string>,
    pairs: Record<string, string>,
  ): Record<string, string> =>
    Object.fromEntries(
      Object.entries(pairs).flatMap(([key, text]) =>
        isWanted(text) ? [[key, fillFrom(own, text)]] : [],
      ),
    );

  const env = fillPairs({}, server.env);
  const own = server.expands === 'own-env-first' ? env : {};
  const fill = (text: string): string => fillFrom(own, text);
  const fillArgument = (text: string): string[] => {
    const variable = variableAt(text, server);
    if (!variable?.isList) return [fill(text)];
    return isWanted(text) ? fill(text).split(',') : [];
  };

  const expanded: ConfiguredServer = {
    ...server,
    command: server.command && fill(server.command),
    args: server.args.flatMap(fillArgument),
    url: server.url && fill(server.url),
    env,
    headers: fillPairs(own, server.headers),
    envFile: server.envFile && fill(server.envFile),
    cwd: server.cwd && fill(server.cwd),
  };
  return { server: expanded, missing: [...missing] };
}

function substitute(
  text: string,
  server: ConfiguredServer,
  valueOf: (variable: Variable) => string | undefined,
): string {
  return text.replace(CANDIDATE, (written) => {
    const variable = variableAt(written, server) ?? variableIn(written, server);
    if (variable) return valueOf(variable) ?? written;
    // Brackets that are not a variable may hold one, as JSON in an argument does.
    const [, open, inside = '', close = ''] = /^(\{|\$\()(.*)(.)$/s.exec(written) ?? [];
    return open ? `${open}${substitute(inside, server, valueOf)}${close}` : written;
  });
}

function variableAt(written: string, { variables = {} }: ConfiguredServer): Variable | undefined {
  return Object.hasOwn(variables, written) ? variables[written] : undefined;
}

function variableIn(written: string, { expands, bundle }: ConfiguredServer): Variable | undefined {
  // A manifest may use a setting that it has forgotten to declare.
  const setting = bundle && /^\$\{user_config\.([\w.-]+)\}$/.exec(written)?.[1];
  if (setting) return { name: `input:${setting}` };
  if (expands === 'declared-only') return undefined;
  if (expands === 'braces-alone') {
    const [, plain, file] = /^\{(?:env:(\w+)|(file:.+))\}$/.exec(written) ?? [];
    const name = plain ?? file;
    return name === undefined ? undefined : { name };
  }
  if (/^\$\w/.test(written)) return expands && { name: written.slice(1) };

  const [, source, key = ''] = TEMPLATE.exec(written) ?? [];
  if (source === 'inputs') return { name: `input:${key}` };
  if (source) return { name: /^(?:secrets|vars?|env)$/.test(source) ? key : `${source}:${key}` };
  const [, plain, fallback, prefixed] = BRACED.exec(written) ?? [];
  const name = plain ?? prefixed;
  return name === undefined ? undefined : { name, default: fallback };
}
