import type { Launch } from '../subject';

export interface ParsedCommand {
  /** Without its folder or `.exe`, in lower case. */
  program: string;
  args: string[];
}

const SHELL = /^(?:(?:ba|z|da|k|fi)?sh|cmd|powershell|pwsh)$/;
const WRAPPER = /^(?:env|sudo|doas|wsl|exec|nohup|nice|command)$/;
const DEEPEST = 8;

/** The commands that a launch entry runs: its own, and those inside a shell or behind `env`. */
export function commandsOf({ command, args = [] }: Launch = {}): ParsedCommand[] {
  if (command === undefined) return [];
  // Some hosts split a command that has its arguments in it.
  const words = /^[\w.-]+ +\S/.test(command) ? splitWords(command) : [command];
  return unwrap([...words, ...args], DEEPEST);
}

export function isShell({ program }: ParsedCommand): boolean {
  return SHELL.test(program);
}

/** What a shell was given to run, if it is not a file. */
export function scriptOf(command: ParsedCommand): string | undefined {
  const flag = command.args.findIndex((word) => /^(?:-[a-z]{0,3}c|\/[ck]|-command)$/i.test(word));
  if (!isShell(command) || flag < 0) return undefined;
  const rest = command.args.slice(flag + 1);
  return rest.length > 1 ? commandLineOf(rest) : rest[0];
}

/** For people to read. No shell is ever given it. */
export function commandLineOf(words: readonly string[]): string {
  return words
    .map((word) => (/^[^\s"']+$/.test(word) ? word : `"${word.replaceAll('"', '\\"')}"`))
    .join(' ');
}

/** Splits as a shell would, roughly. An operator such as `&&` is a word of its own. */
export function splitWords(line: string): string[] {
  const words = line.match(/"(?:\\"|[^"]){0,4000}"|'[^']{0,4000}'|[;|&\n]+|[^\s;|&]+/g) ?? [];
  return words.map((word) =>
    /^(["']).*\1$/s.test(word) ? word.slice(1, -1).replaceAll('\\"', '"') : word,
  );
}

function unwrap(words: string[], depth: number): ParsedCommand[] {
  const start = words.findIndex((word) => !/^(?:-|\w+=)/.test(word));
  const [first, ...args] = start < 0 ? [] : words.slice(start);
  if (first === undefined || depth === 0) return [];
  const name = first.split(/[\\/]/).at(-1) ?? '';
  const command = { program: name.toLowerCase().replace(/\.(?:exe|cmd|bat)$/, ''), args };
  if (WRAPPER.test(command.program)) return [command, ...unwrap(args, depth - 1)];

  const inner: string[][] = [[]];
  for (const word of splitWords(scriptOf(command) ?? '')) {
    if (/^[;|&\n]+$/.test(word)) inner.push([]);
    else inner.at(-1)?.push(word);
  }
  return [command, ...inner.flatMap((each) => unwrap(each, depth - 1))];
}

interface Container {
  image: string | undefined;
  /** Each with its value, however it was written. A switch has an empty one. */
  options: [name: string, value: string][];
}

/** Reads `docker run` or `podman run`. */
export function containerOf({ program, args }: ParsedCommand): Container | undefined {
  const run = args.indexOf('run');
  if (!/^(?:docker|podman|nerdctl)$/.test(program) || run < 0) return undefined;
  // These name a service or a gateway, and no image.
  if (args[0] === 'compose' || args[0] === 'mcp') return undefined;

  const options: Container['options'] = [];
  let at = run + 1;
  for (; args[at]?.startsWith('-'); at++) {
    const word = args[at] ?? '';
    const [, name = word, value] = /^(--[\w-]+(?==)|-[vepuw](?=.))=?(.*)$/s.exec(word) ?? [];
    options.push([name, value ?? (takesValue('docker', word) ? (args[++at] ?? '') : '')]);
  }
  return { image: args[at], options };
}

/** The folders of this machine that a container is given. */
export function mountsOf({ options }: Container): string[] {
  return options.flatMap(([name, value]) => {
    const pattern =
      name === '--mount'
        ? /(?:^|,)(?:src|source)=([^,]+)/
        : /^((?:[a-z]:(?=[\\/]))?(?:\$\{[^}]{0,200}\}|[^:]){1,4000}):/i;
    const source = ['-v', '--volume', '--mount'].includes(name) && pattern.exec(value)?.[1];
    return source ? [source] : [];
  });
}

interface Package {
  /** As it was written, with any version. */
  spec: string;
  isPinned: boolean;
}

/** The words that make a program fetch a package and run it. */
const RUNNERS = [
  ...['npx', 'bunx', 'pnpx', 'bun x', 'pnpm dlx', 'yarn dlx', 'npm exec', 'npm x'],
  ...['uvx', 'uv tool run', 'pipx run', 'dnx', 'go run', 'deno run'],
].map((runner) => runner.split(' '));

const EXACT = /(?:@|==)v?\d+\.\d+\.\d+[\w.+-]*$|==\d[\w.+!]*$|[@#][\da-f]{40}(?:$|#)/;
const LOCAL = /^(?:[.~/\\]|[a-z]:[\\/]|file:|\$|%)/i;

/** The packages that a command downloads in order to run them. */
export function packagesOf({ program, args }: ParsedCommand): Package[] {
  const words = [program, ...args];
  const runner = RUNNERS.find((each) => each.every((word, at) => words[at] === word));
  if (!runner) return [];

  const [named, extra]: [string[], string[]] = [[], []];
  let at = runner.length;
  for (; words[at]?.startsWith('-'); at++) {
    const [, flag = '', inline] = /^([^=]*)(?:=(.*))?$/s.exec(words[at] ?? '') ?? [];
    if (/^--(?:no-install|no|offline)$/.test(flag)) return [];
    // To npx, -p is a package. To uvx, it is a version of Python.
    const isPackage = NAMES_PACKAGE.test(flag) || (flag === '-p' && !program.startsWith('uv'));
    if (!takesValue(program, flag)) continue;
    const value = inline ?? words[++at] ?? '';
    if (isPackage) named.push(value);
    if (flag === '--with') extra.push(value);
  }

  return [...(named.length > 0 ? named : words.slice(at, at + 1)), ...extra]
    .filter((spec) => !LOCAL.test(spec))
    .filter((spec) => program !== 'deno' || /^(?:npm|jsr):/.test(spec))
    .filter((spec) => program !== 'go' || spec.includes('@'))
    .map((spec) => ({ spec, isPinned: EXACT.test(spec.slice(-200)) }));
}

const ABSOLUTE = /^(?:[/\\~]|[a-z]:[/\\])/i;
const SCRIPT = /\.(?:[cm]?[jt]s|py|rb|php|sh|jar|dll)$/i;

/** Whether the same words start another server in another folder, as `node index.mjs` does. */
export function dependsOnFolder(launch: Launch): boolean {
  const words = [launch.command ?? '', ...(launch.args ?? [])];
  const scripts = words.filter((word) => SCRIPT.test(word));
  if (scripts.length > 0) return !scripts.some((script) => ABSOLUTE.test(script));
  return !commandsOf(launch).some((each) => containerOf(each) ?? packagesOf(each).length > 0);
}

/** Docker has some ninety options that take a value, and only these few that take none. */
const DOCKER_SWITCH =
  /^(?:-[ditPq]+|--(?:rm|init|interactive|tty|detach|privileged|read-only|quiet|publish-all|no-healthcheck|oom-kill-disable|sig-proxy|use-api-socket))$/;

/** Those of npx, uvx and the like. */
const RUNNER_OPTION =
  /^(?:--(?:package|from|spec|registry|cache|prefix|userconfig|loglevel|node-options|call|with|python|index|index-url|default-index|extra-index-url|directory|project|env-file|source|config)|-[cpwi])$/;

export const NAMES_PACKAGE = /^(?:--package|--from|--spec)$/;

/** Whether the word after this option of a runtime is the option's value. */
export function takesValue(program: string, option: string): boolean {
  return program === 'docker' ? !DOCKER_SWITCH.test(option) : RUNNER_OPTION.test(option);
}
