// Each runtime is the script that a sandbox starts with, and is fetched when it is first needed.

/** Whether code, compiled or not, names the store, or an extension's package such as `server/ext/tasks`. */
export function needsExtensions(code: string): boolean {
  return /['"]@modelcontextprotocol\/(\w+\/)?ext\b|\bSTORE_URL\b/.test(code);
}

/** A sample gets the smallest, which has only what the samples use of the SDK and zod. */
export async function serverRuntime(code: string, { isSample = false } = {}): Promise<string> {
  if (needsExtensions(code))
    return (await import('../../generated/extended-server-runtime')).default;
  if (isSample) return (await import('../../generated/sample-runtime')).default;
  return (await import('../../generated/server-runtime')).default;
}

export async function clientRuntime(code: string): Promise<string> {
  if (needsExtensions(code))
    return (await import('../../generated/extended-client-runtime')).default;
  return (await import('../../generated/client-runtime')).default;
}
