// What the specification and the official package's schema ask for. Where they differ, either passes.
import * as z from 'zod';
import { isObject, pick } from '../../../../protocol/json';
import { isResponse, kindOf, methodOf } from '../../../../protocol/message';
import type { SentMessage } from '../../../../protocol/sent';
import { chosenBy, issuesOf, listOf } from '../../shape/combinators';
import { shapeProblems } from '../../shape/shape-problems';
import { anyObject, flag, number, text } from '../../shape/values';
import { wordIssue } from '../../shape/word-issue';

const origins = listOf(text);
const csp = z.object({
  connectDomains: origins,
  resourceDomains: origins,
  frameDomains: origins,
  baseUriDomains: origins,
});
const permissions = z.object({
  camera: anyObject,
  microphone: anyObject,
  geolocation: anyObject,
  clipboardWrite: anyObject,
});

const UI_META = {
  tool: z.object({ resourceUri: text, visibility: listOf(z.enum(['model', 'app'])) }),
  resource: z.object({
    csp: csp.partial(),
    permissions: permissions.partial(),
    domain: text,
    prefersBorder: flag,
  }),
};

/** What is wrong with the `_meta.ui` of a tool or a resource. */
export function metaProblem(kind: keyof typeof UI_META, item: unknown): string | undefined {
  if (pick(item, '_meta', 'ui') === undefined) return undefined;
  return problemsOf(z.object({ _meta: z.object({ ui: UI_META[kind].partial() }) }), item)[0];
}

const implementation = z.object({ name: text, version: text });
const block = z.object({ type: text });
const mode = z.enum(['inline', 'fullscreen', 'pip']);
const toolInput = z.object({ arguments: anyObject.optional() });

const request = (params: z.ZodType): z.ZodType =>
  z.object({ id: z.custom((id) => id !== undefined), params });
const notification = (params: z.ZodType): z.ZodType =>
  z.object({
    id: z.custom((id) => id === undefined, 'be left out of a notification').optional(),
    params,
  });

const MESSAGES = new Map<string | undefined, z.ZodType>(
  Object.entries({
    'ui/initialize': request(
      z.object({
        protocolVersion: text,
        appInfo: implementation,
        appCapabilities: z.object({ availableDisplayModes: listOf(mode).optional() }),
      }),
    ),
    'ui/open-link': request(z.object({ url: text })),
    'ui/message': request(
      z.object({
        role: z.literal('user'),
        content: chosenBy((content) => (isObject(content) ? block : listOf(block))),
      }),
    ),
    'ui/request-display-mode': request(z.object({ mode })),
    'ui/update-model-context': request(
      z.object({ content: listOf(block), structuredContent: anyObject }).partial(),
    ),
    'ui/resource-teardown': request(z.object({ reason: text.optional() })),
    'ui/notifications/initialized': notification(anyObject.optional()),
    'ui/notifications/size-changed': notification(
      z.object({ width: number, height: number }).partial(),
    ),
    'ui/notifications/tool-input': notification(toolInput),
    'ui/notifications/tool-input-partial': notification(toolInput),
    // The host passes on what the server returned, whatever its faults.
    'ui/notifications/tool-result': notification(anyObject),
    'ui/notifications/tool-cancelled': notification(z.object({ reason: text.optional() })),
    'ui/notifications/host-context-changed': notification(anyObject),
  }),
);

const RESULTS = new Map<string | undefined, z.ZodType>(
  Object.entries({
    'ui/initialize': z.object({
      protocolVersion: text,
      hostInfo: implementation,
      hostCapabilities: anyObject,
      hostContext: anyObject.optional(),
    }),
    'ui/request-display-mode': z.object({ mode }),
  }).map(([method, result]) => [method, z.object({ result })]),
);

/** A view's link has a handshake, and its core messages are those of the last revision with one. */
const VIEW_REVISION = '2025-11-25';

/** What is wrong with a message between a view and its host. `asked` is the method that it answers. */
export function messageProblems(message: SentMessage, asked: string | undefined): string[] {
  const core = shapeProblems(message, undefined, VIEW_REVISION)
    // A response must echo even a bad id.
    .filter(({ pointer }) => !(isResponse(message) && pointer === '/id'))
    .map((problem) => problem.message);
  const own = kindOf(message) === 'result' ? RESULTS.get(asked) : MESSAGES.get(methodOf(message));
  return core.length > 0 || !own ? core : problemsOf(own, message);
}

function problemsOf(schema: z.ZodType, value: unknown): string[] {
  return issuesOf(schema, value).map((issue) => wordIssue(issue, value));
}
