import * as sdk from '@modelcontextprotocol/server';
import { LIMITS } from '../../../trace/limits';
import type { ServerModule } from '../../serving/server-module';
import { STDIO_PACKAGE } from '../file-kinds';
import { evaluate } from './evaluate';
import extensionPackages from './extension-packages';
import { FILE_NAME } from './format';
import { loggingExceptions } from './log-exceptions';
import { ownStart, serveStdio, StdioServerTransport, type LoadedServer } from './own-start';
import { crash } from './process';
import { requiringReturn } from './require-return';
import { watchHandlers } from './watch-handlers';

/** A file that may yet start its server gets nearly as long as the client will wait. */
const START_TIME = LIMITS.requestTime - 1_000;

watchHandlers();

/** Runs a server's file, until it has started a server itself or has exported a factory. */
export async function loadModule(code: string): Promise<LoadedServer> {
  const packages = {
    '@modelcontextprotocol/server': sdk,
    [STDIO_PACKAGE]: { serveStdio, StdioServerTransport },
    ...extensionPackages,
  };
  const evaluated = evaluate(code, FILE_NAME, packages).then(
    ({ default: factory, middleware, bus }: Partial<ServerModule>) => ({
      default: factory,
      middleware,
      bus,
    }),
  );
  const found = await Promise.race([ownStart, evaluated]);
  // A file that has started its server may still be running, and may still throw.
  evaluated.catch(crash);

  const { default: factory } = found;
  if (typeof factory === 'function') return watched({ ...found, default: factory });
  if (!code.includes(STDIO_PACKAGE)) throw noServer();

  const timer = setTimeout(() => crash(noServer()), START_TIME);
  const started = await ownStart;
  clearTimeout(timer);
  return watched(started);
}

/** If either of these returns nothing, no request can be served or told why, so the server stops. */
function watched({ default: factory, middleware, ...rest }: LoadedServer): LoadedServer {
  return {
    ...rest,
    default: loggingExceptions(
      requiringReturn(factory, 'function that makes the server', 'the server', crash),
    ),
    middleware:
      middleware &&
      requiringReturn(
        middleware,
        '`middleware` function',
        '`next(request)` or a `Response`',
        crash,
      ),
  };
}

function noServer(): Error {
  return new TypeError(
    `${FILE_NAME} must default-export a function that returns the server, or pass one to serveStdio.`,
  );
}
