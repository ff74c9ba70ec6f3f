import { isIP } from 'node:net';
import { LOOPBACK, parseOptions, parseOrigin, parsePort, type Options } from './options';
import { StartError } from './start-error';

const USUAL_PORT = '3000';

/**
 * Reads the flags, and what the environment says about HTTP: `PORT`, `LISTEN_ADDRESS` and
 * `PUBLIC_ORIGIN`. Only `--http` opens a port, since a host on stdio may pass on any variable.
 */
export function readOptions(args: string[], env: Record<string, string | undefined>): Options {
  const lacksPort = (arg: string, at: number): boolean =>
    arg === '--http' && (args[at + 1] ?? '--').startsWith('--');
  const withPort = (arg: string, at: number): string =>
    lacksPort(arg, at) ? `--http=${parsePort(env.PORT || USUAL_PORT, 'PORT')}` : arg;
  const options = parseOptions(args.map(withPort));
  if (options.port === undefined) return options;

  // Not `HOST`, which some shells set to the computer's name.
  const address = env.LISTEN_ADDRESS || LOOPBACK;
  if (!isIP(address)) {
    throw new StartError(`LISTEN_ADDRESS needs an IP address such as 0.0.0.0, not "${address}".`);
  }
  if (env.PUBLIC_ORIGIN) {
    const origin = parseOrigin(env.PUBLIC_ORIGIN, 'PUBLIC_ORIGIN', 'https://mcp.example.com');
    return { ...options, deployment: { address, origin } };
  }
  if (address === LOOPBACK) return options;
  throw new StartError(
    `To listen on ${address}, also set PUBLIC_ORIGIN to the origin that clients use, such as https://mcp.example.com. The Host and Origin checks need it.`,
  );
}
