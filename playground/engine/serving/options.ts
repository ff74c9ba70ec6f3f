import { parseArgs } from 'node:util';
import { StartError } from './start-error';

export const LOOPBACK = '127.0.0.1';

/** For a server that other computers reach, usually through a proxy that ends TLS. */
export interface Deployment {
  /** The IP address to listen on. */
  address: string;
  /** The origin that clients use. */
  origin: string;
}

export interface Options {
  /** Where to serve Streamable HTTP. 0 takes any free port, and none means stdio. */
  port: number | undefined;
  /** The origins whose web pages may call the server. */
  corsOrigins: string[];
  /** Left out, only this computer can reach the server. */
  deployment?: Deployment;
}

const FLAGS = { http: { type: 'string' }, cors: { type: 'string', multiple: true } } as const;

/** Reads `[--http PORT] [--cors ORIGIN]...`. */
export function parseOptions(args: string[]): Options {
  const { http, cors = [] } = readFlags(args);
  if (http === undefined && cors.length > 0) {
    throw new StartError('--cors needs --http PORT, because a web page cannot use stdio.');
  }
  return {
    port: http === undefined ? undefined : parsePort(http, '--http'),
    corsOrigins: cors.map((origin) => parseOrigin(origin, '--cors', 'http://127.0.0.1:4726')),
  };
}

function readFlags(args: string[]): { http?: string; cors?: string[] } {
  try {
    return parseArgs({ args, options: FLAGS }).values;
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new StartError(`${error.message}\nThe options are --http PORT and --cors ORIGIN.`);
  }
}

export function parsePort(text: string, setting: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new StartError(`${setting} needs a port from 0 to 65535, not "${text}".`);
}

export function parseOrigin(text: string, setting: string, example: string): string {
  if (/^https?:\/\/[^*]+$/i.test(text) && URL.canParse(text)) {
    const { href, origin } = new URL(text);
    if (href === `${origin}/`) return origin;
  }
  throw new StartError(
    `${setting} needs an origin such as ${example}, with no path or wildcard, not "${text}".`,
  );
}
