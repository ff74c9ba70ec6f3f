/** The script that a sandbox starts with. Each is fetched when it is first needed. */
export type Runtime = 'sample' | 'server' | 'client' | 'extended-server' | 'extended-client';

/** Whether code, compiled or not, names the store, or an extension's package such as `server/ext/tasks`. */
export function needsExtensions(code: string): boolean {
  return /['"]@modelcontextprotocol\/(\w+\/)?ext\b|\bSTORE_URL\b/.test(code);
}

export function runtimeFor(code: string, kind: 'server' | 'client'): Runtime {
  return needsExtensions(code) ? `extended-${kind}` : kind;
}

/** A sample gets the smallest, which has only what the samples use of the SDK and zod. */
export function runtimeForSample(code: string): Runtime {
  return needsExtensions(code) ? 'extended-server' : 'sample';
}
