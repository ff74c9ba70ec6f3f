import type { Plan } from './project';

/** A project's `src/main.ts`: it hands the server's file and its settings to `serve`. */
export function writeMain({ name, needs, transport, era }: Plan): string {
  const imports: string[] = [];
  let load = "() => import('./server')";
  if (needs.includes('login')) {
    imports.push("import { withMadeUpLogin } from './stand-ins/made-up-login.js';\n");
    load = `withMadeUpLogin(${load})`;
  }
  if (needs.includes('issuer')) {
    imports.push("import { withMadeUpIssuer } from './stand-ins/made-up-issuer.js';\n");
    load = `withMadeUpIssuer(${load})`;
  }
  if (needs.includes('store')) {
    imports.push("import { withMadeUpStore } from './stand-ins/made-up-store.js';\n");
    load = `withMadeUpStore(${load})`;
  }

  const settings = [
    `name: '${name}'`,
    `load: ${load}`,
    transport && `transport: '${transport}'`,
    era && `era: '${era}'`,
    needs.includes('pages') && transport !== 'http' && 'hasPages: true',
  ].filter((setting) => typeof setting === 'string');

  return `// Starts the server in server.ts: over stdio, or over Streamable HTTP with --http [PORT].
import { readOptions } from './serving/deployment';
import { serve, type Setup } from './serving/serve';
import { StartError } from './serving/start-error';
${imports.join('')}
const setup: Setup = {
${settings.map((setting) => `  ${setting},`).join('\n')}
};

try {
  await serve(setup, readOptions(process.argv.slice(2), process.env));
} catch (error) {
  if (!(error instanceof StartError)) throw error;
  console.error(error.message);
  process.exit(2);
}
`;
}
