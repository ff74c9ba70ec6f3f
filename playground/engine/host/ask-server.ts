import type { RequestMethod, SubscriptionFilter } from '@modelcontextprotocol/client';
import { ERROR } from '../../protocol/error-codes';
import { isListMethod } from '../../protocol/lists';
import { mirroredParams, paramHeaders } from '../../protocol/param-headers';
import type { EventOf, HttpHeaders } from '../../trace/events';
import { mirroredHeaders } from '../wire/raw-call';
import { withLogLevel } from './ask-for-logs';
import { RequestFailure } from './request-failure';
import type { ServerClient } from './server-client';
import type { User } from './user';
import { TooManyRounds, withInput, type RetryFields } from './with-input';

export interface ServerRequest {
  method: string;
  params: Record<string, unknown>;
  withProgress: boolean;
  /** Aborted when the user cancels the prompt for which it is made. */
  signal?: AbortSignal;
}

/** One request, through all that the server and its extensions need before there is an answer. */
export function askServer(server: ServerClient, user: User, asked: ServerRequest): Promise<object> {
  function recover(error: unknown): Promise<object> {
    for (const extension of server.extensions.active) {
      const answer = error instanceof RequestFailure && extension.recover?.(error, asked);
      if (answer) return answer;
    }
    throw error;
  }
  const surrounded = server.extensions.active.reduce(
    (send, extension) => () => extension.around?.(asked, send) ?? send(),
    () => askWithInput(server, user, asked).catch(recover),
  );
  return surrounded();
}

function askWithInput(server: ServerClient, user: User, asked: ServerRequest): Promise<object> {
  return withInput(
    async (retry) => {
      try {
        return await send(server, asked, retry);
      } catch (error) {
        if (asked.method !== 'tools/call' || !isParamMismatch(server, error)) throw error;
        // The tool's schema may have changed since it was listed (Streamable HTTP, "Client Behavior").
        await server.lists.fetch(await server.connection(), 'tools/list');
        return send(server, asked, retry);
      }
    },
    (request) => user.askForInput(server.name, request, server.setup?.settings.capabilities ?? {}),
  ).catch((error: unknown) => {
    if (!(error instanceof TooManyRounds)) throw error;
    throw server.current?.refuse(error.lastResult, error.message) ?? error;
  });
}

async function send(
  server: ServerClient,
  asked: ServerRequest,
  retry: RetryFields,
): Promise<object> {
  const { params, withProgress } = asked;
  const method = asked.method as RequestMethod;
  const connection = await server.connection();
  const headers = method === 'tools/call' ? headersFor(server, params) : {};
  return connection.send<object>(
    (client, options) =>
      client.request(
        { method, params: { ...withLogLevel(connection, server.setup, params), ...retry } },
        { ...options, headers, allowInputRequired: true },
      ),
    { withProgress },
  );
}

/** The error does not say which header it means. If the standard ones were right, it is another. */
function isParamMismatch(server: ServerClient, error: unknown): boolean {
  if (!(error instanceof RequestFailure) || error.code !== ERROR.headerMismatch) return false;
  const { request, message } = server.current?.wireAt(error.request) ?? {};
  return Object.entries(mirroredHeaders(message)).every(
    ([name, value]) => request?.headers[name] === value,
  );
}

/** In a browser the SDK leaves the `Mcp-Param-*` headers out, so we add them everywhere. */
function headersFor(server: ServerClient, params: ServerRequest['params']): HttpHeaders {
  const tool = server.lists.tools.find(({ name }) => name === params.name);
  if (!tool || server.setup?.endpoint.transport !== 'http') return {};

  const { problem } = mirroredParams(tool.inputSchema);
  if (problem) throw new Error(`Over HTTP a client must not use ${tool.name}: its ${problem}.`);
  return paramHeaders(tool.inputSchema, params.arguments);
}

type ActionOutcome = Pick<EventOf<'outcome'>, 'response' | 'freshFor'>;

/** Does what the user asked for by hand. They asked for it, so it needs no further consent. */
export async function performAction(
  server: ServerClient,
  user: User,
  { method, params }: EventOf<'action'>,
): Promise<ActionOutcome> {
  const connection = await server.connection();

  if (isListMethod(method)) {
    const freshFor = server.lists.freshFor(method);
    if (freshFor) return { freshFor };
    return { response: connection.positionOf(await server.lists.fetch(connection, method)) };
  }

  if (method === 'subscriptions/listen') {
    const filter = params.notifications as SubscriptionFilter;
    await connection.send((client, options) => client.listen(filter, options), { staysOpen: true });
    return {};
  }

  const withProgress = method === 'tools/call';
  const result = await askServer(server, user, { method, params, withProgress });
  return { response: server.current?.positionOf(result) };
}
