import { SdkError, SdkErrorCode } from '@modelcontextprotocol/client';
import * as z from 'zod';
import type { SentTask } from '../../../../analysis/explain/extensions/tasks/sent-task';
import { ERROR } from '../../../../protocol/error-codes';
import type { JsonObject } from '../../../../protocol/json';
import { RequestFailure } from '../../request-failure';
import type { ServerClient } from '../../server-client';

/** The rules name what is wrong with a task. The host goes on for as long as it can read one. */
const ANY_RESULT = z.record(z.string(), z.unknown());

/** Sends one of `tasks/*`. Over HTTP the SDK puts the task's id in `Mcp-Name`. */
export async function askAboutTask(
  server: ServerClient,
  method: string,
  params: JsonObject,
): Promise<SentTask> {
  const connection = await server.connection();
  return connection.send((client, options) =>
    client.request({ method, params }, ANY_RESULT, options),
  );
}

/** Whether the SDK refused an answer for no other reason than its `resultType`. */
export function isOfUnknownType({ cause }: RequestFailure): boolean {
  return cause instanceof SdkError && cause.code === SdkErrorCode.UnsupportedResultType;
}

/** Whether the same poll may yet work: it was the way to the task that failed, and not the task. */
export function isTransient(error: RequestFailure, server: ServerClient): boolean {
  const { cause, code, remedy } = error;
  if (code !== undefined) return code === ERROR.internal;
  if (isOfUnknownType(error)) return false;
  if (cause instanceof SdkError && cause.code === SdkErrorCode.InvalidResult) return false;
  // A subprocess does not come back by itself. Behind a URL there may be another.
  return remedy !== 'restart' || server.setup?.endpoint.transport === 'http';
}
