import * as z from 'zod';
import { HEADER_NAME } from '../../protocol/header-name';
import { isObject } from '../../protocol/json';
import type { ConfigEntry, Remark } from './config-entry';
import type { ConfiguredServer, Variable } from './configured-server';
import { translateManifest } from './hosts/bundle';
import { translateContinue } from './hosts/continue';
import { translateGoose } from './hosts/goose';
import { translateOpenCode } from './hosts/opencode';
import {
  EntryError,
  ExtensionError,
  keyword,
  pairs,
  path,
  readFields,
  text,
  transportNamed,
  withoutNulls,
  word,
} from './read-fields';
import { APPROVAL_FIELDS, readGrants } from './read-grants';

const SHAPE = {
  type: keyword,
  command: path,
  args: z.array(word),
  env: pairs,
  envFile: path,
  cwd: path,
  url: text.trim(),
  serverUrl: text.trim(),
  httpUrl: text.trim(),
  headers: pairs,
  disabled: z.boolean(),
  enabled: z.boolean(),
  // Goose's variables that its keyring or its own environment supplies.
  env_keys: z.array(text),
  // The rest are Codex's.
  env_vars: z.array(z.union([text, z.object({ name: text }).transform(({ name }) => name)])),
  http_headers: pairs,
  env_http_headers: pairs,
  bearer_token_env_var: text,
};
const Fields = z.preprocess(normalise, z.object(SHAPE).partial());
type Fields = z.infer<typeof Fields>;

type Dialect = ConfigEntry['dialect'];

const EXPANDS: Partial<Record<Dialect, ConfiguredServer['expands']>> = {
  gemini: 'bare-names-too',
  copilot: 'own-env-first',
  goose: 'own-env-first',
  opencode: 'braces-alone',
  codex: 'declared-only',
  zed: 'declared-only',
  bundle: 'declared-only',
};

/** These hosts have their own names for the usual fields. */
const TRANSLATE: Partial<Record<Dialect, (value: unknown) => unknown>> = {
  opencode: translateOpenCode,
  continue: translateContinue,
  goose: translateGoose,
  bundle: translateManifest,
};

/** Reads one entry of a host's list. */
export function readHostEntry(entry: ConfigEntry, remark: Remark): ConfiguredServer {
  const { dialect, granted } = entry;
  const value = TRANSLATE[dialect]?.(entry.value) ?? entry.value;
  const fields = readFields(Fields, value);
  const { env, headers, variables } = readEnvironment(fields);
  const isDisabled = entry.isExcluded || fields.disabled || fields.enabled === false;

  const server: ConfiguredServer = {
    name: entry.name,
    ...readTarget(fields, entry),
    args: fields.args ?? [],
    env,
    headers,
    envFile: fields.envFile,
    cwd: fields.cwd,
    isDisabled: isDisabled || undefined,
    ...readGrants(value, granted),
    project: entry.project,
    bundle: entry.bundle,
    // Goose fills in an address and headers, and leaves a command as it is.
    expands: dialect === 'goose' && fields.command ? 'declared-only' : EXPANDS[dialect],
    variables: variables ?? entry.inputs,
    line: entry.line,
  };
  findDoubts(server, Object.keys(value ?? {})).forEach(remark);
  return server;
}

function normalise(value: unknown): unknown {
  if (!isObject(value)) return value;
  const { command, transport, transportType } = value;
  return withoutNulls({
    // Some READMEs say `transport` for `type`, and Cline once said `transportType`.
    type: typeof transport === 'string' ? transport : transportType,
    // Cline's command line puts how to reach the server in an object of its own.
    ...(isObject(transport) && transport),
    ...withoutNulls(value),
    // Zed's older layout is `command: { path, args, env }`.
    ...(isObject(command) && { ...command, command: command.path }),
  });
}

function readTarget(
  { type, command, url, serverUrl, httpUrl }: Fields,
  { dialect, value }: ConfigEntry,
): Pick<ConfiguredServer, 'transport' | 'transportInferred' | 'command' | 'url'> {
  const stated = type ? transportNamed(type) : undefined;
  const [address, another] = new Set([url, serverUrl, httpUrl].filter(Boolean));
  if (another) throw new EntryError('It has two different URLs. Keep one.');
  if (command && address) throw new EntryError('It has both a command and a URL. Keep one.');

  if (command) {
    if (stated && stated !== 'stdio') throw new EntryError(`Its type, ${stated}, needs a URL.`);
    return { transport: 'stdio', command };
  }
  if (!address) {
    throw dialect === 'zed' && isObject(value) && 'settings' in value
      ? new ExtensionError('A Zed extension supplies it, so the file does not say how to start it.')
      : new EntryError('It has no “command” and no “url”.');
  }
  if (stated === 'stdio') throw new EntryError('Its type, stdio, needs a command.');
  if (stated || httpUrl || dialect === 'codex')
    return { transport: stated ?? 'http', url: address };
  const transport = /\/sse\/?(?:[?#]|$)/.test(address) ? 'sse' : 'http';
  return { transport, transportInferred: true, url: address };
}

/** Codex and Goose name variables in fields of their own. They become `${env:NAME}`. */
function readEnvironment(fields: Fields): Pick<ConfiguredServer, 'env' | 'headers' | 'variables'> {
  let variables: Record<string, Variable> | undefined;
  function refer(name: string, isOptional?: true): string {
    if (!/^[a-z_]\w*$/i.test(name)) {
      throw new EntryError(
        'A field that should name an environment variable holds something else.',
      );
    }
    variables ??= {};
    variables[`\${env:${name}}`] = { name, isOptional };
    return `\${env:${name}}`;
  }

  const env = { ...fields.env };
  for (const name of fields.env_vars ?? []) env[name] ??= refer(name, true);
  for (const name of fields.env_keys ?? []) env[name] ??= refer(name);

  const headers = { ...fields.headers, ...fields.http_headers };
  for (const [header, name] of Object.entries(fields.env_http_headers ?? {})) {
    headers[header] = refer(name, true);
  }
  if (fields.bearer_token_env_var) {
    headers.Authorization = `Bearer ${refer(fields.bearer_token_env_var)}`;
  }

  if (Object.keys(env).some((name) => !/^[^=\s]+$/.test(name))) {
    throw new EntryError('A name in “env” is empty, or has a space or = in it.');
  }
  if (Object.keys(headers).some((name) => !HEADER_NAME.test(name))) {
    throw new EntryError('A header’s name is empty, or has a character such as a space or colon.');
  }
  return { env, headers, variables };
}

function findDoubts(server: ConfiguredServer, keys: string[]): string[] {
  const doubts: string[] = [];
  const simplify = (key: string): string => key.toLowerCase().replace(/[\s_-]|s$/g, '');
  const known = Object.keys({ ...SHAPE, ...APPROVAL_FIELDS });
  const unknown = new Set(keys.filter((key) => !known.includes(key)).map(simplify));
  for (const field of known) {
    if (unknown.has(simplify(field))) doubts.push(`has a misspelt “${field}”, which is ignored.`);
  }
  if (keys.includes('headersHelper')) {
    doubts.push('has a “headersHelper”, a command that its host runs. It is not run here.');
  }
  if (server.args.length === 0 && /^[\w.-]+ +\S/.test(server.command ?? '')) {
    doubts.push(
      'seems to have arguments in “command”. No shell splits it, so move them to “args”.',
    );
  }
  const values = [...server.args, ...Object.values(server.env), ...Object.values(server.headers)];
  if ([server.command, server.url, ...values].some((value) => /[\p{C}\u00A0]/u.test(value ?? ''))) {
    doubts.push('has an invisible character in a value, such as a no-break space or a line break.');
  }
  if (!server.expands && values.some((value) => /^(?:Bearer )?\$[A-Z_][A-Z\d_]*$/.test(value))) {
    doubts.push('has a value like $NAME, which most hosts do not expand. Write ${NAME} instead.');
  }
  return doubts;
}
