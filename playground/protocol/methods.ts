import type { SentCapabilities, SentFilter } from './sent';

export type Capability = keyof NonNullable<SentCapabilities>;

interface Method {
  /** Who sends it, as far as a log that does not say can tell. */
  from?: 'client' | 'server';
  /** What a server declares, to serve this request. */
  capability?: Capability;
  /** What a client declares, to be asked this. */
  clientCapability?: Capability;
  /** The parameter that names the one tool, prompt or resource that it is about. */
  subject?: 'name' | 'uri';
  /** Its result has `ttlMs` and `cacheScope`. */
  isCacheable?: true;
  /** For a paged list, the field of the result that holds the items, and what names an item. */
  field?: 'tools' | 'prompts' | 'resources' | 'resourceTemplates';
  key?: 'name' | 'uri' | 'uriTemplate';
  /** For a notification that travels on a subscription, the field of the filter that asks for it. */
  filter?: keyof NonNullable<SentFilter>;
}

const client = { from: 'client' } as const;
const server = { from: 'server' } as const;
const list = { from: 'client', isCacheable: true } as const;

/** The requests of the core protocol, and everything that only a server sends, in any revision. */
export const METHODS = {
  'server/discover': { ...client, isCacheable: true },
  'subscriptions/listen': client,
  'tools/list': { ...list, capability: 'tools', field: 'tools', key: 'name' },
  'tools/call': { ...client, capability: 'tools', subject: 'name' },
  'resources/list': { ...list, capability: 'resources', field: 'resources', key: 'uri' },
  'resources/templates/list': {
    ...list,
    capability: 'resources',
    field: 'resourceTemplates',
    key: 'uriTemplate',
  },
  'resources/read': { ...client, capability: 'resources', subject: 'uri', isCacheable: true },
  'prompts/list': { ...list, capability: 'prompts', field: 'prompts', key: 'name' },
  'prompts/get': { ...client, capability: 'prompts', subject: 'name' },
  'completion/complete': { ...client, capability: 'completions' },

  'elicitation/create': { ...server, clientCapability: 'elicitation' },
  'sampling/createMessage': { ...server, clientCapability: 'sampling' },
  'roots/list': { ...server, clientCapability: 'roots' },

  'notifications/tools/list_changed': { ...server, filter: 'toolsListChanged' },
  'notifications/prompts/list_changed': { ...server, filter: 'promptsListChanged' },
  'notifications/resources/list_changed': { ...server, filter: 'resourcesListChanged' },
  'notifications/resources/updated': { ...server, filter: 'resourceSubscriptions' },
  'notifications/subscriptions/acknowledged': server,
  'notifications/message': server,
  'notifications/progress': server,
  'notifications/elicitation/complete': server,
  'notifications/tasks/status': server,
} as const satisfies Record<string, Method>;

const BY_NAME = new Map<string | undefined, Method>(Object.entries(METHODS));

/** What is known of a method that came over the wire. Of an unknown one, that is nothing. */
export function methodInfo(method: string | undefined): Method {
  return BY_NAME.get(method) ?? {};
}

export function isCoreRequest(method: string | undefined): boolean {
  return methodInfo(method).from === 'client';
}

/** Whether a client meets a server with this request, and learns its capabilities. */
export function isOpening(method: unknown): boolean {
  return method === 'server/discover' || method === 'initialize';
}
