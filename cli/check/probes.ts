import { offeringOf } from '@/playground/analysis/explain/offerings';
import { rulesFor } from '@/playground/analysis/rules';
import { MADE_UP } from '@/playground/analysis/rules/reading/made-up';
import { sessionHeaders } from '@/playground/engine/wire/draft';
import { postHeaders } from '@/playground/engine/wire/raw-call';
import type { JsonObject } from '@/playground/protocol/json';
import { META } from '@/playground/protocol/message';
import { isStatelessVersion, PROTOCOL_VERSION } from '@/playground/protocol/revisions';
import type { SentCapabilities } from '@/playground/protocol/sent';
import type { Action } from '@/playground/trace/decision';
import type { HttpHeaders, RunEvent } from '@/playground/trace/events';
import { extensionsInUse } from '@/playground/trace/extensions/in-use';
import type { Trace } from '@/playground/trace/trace';
import { CHECKS } from './extensions';

/** What a probe needs to know of its server. */
interface ProbedServer {
  version: string;
  isHttp: boolean;
  capabilities: SentCapabilities;
  has(capability: 'tools' | 'resources' | 'prompts'): boolean;
  hasPages: boolean;
}

export interface Probe {
  name: string;
  /** Completes "the probe with …". */
  title: string;
  /** The rule that judges the answer. A server whose revision lacks it is spared the probe. */
  rule: string;
  suits?(probed: ProbedServer): boolean;
  /** Left out, it is one that only reads, and that the server is known to answer. */
  method?: string;
  isNotification?: true;
  params?: JsonObject;
  /** In place of `params`, for a probe that names something from earlier in the trace. */
  paramsFor?(trace: Trace, server: string): JsonObject;
  /** Replaces the usual `_meta`, or with `null` leaves it out. */
  meta?: JsonObject | null;
  headers?: HttpHeaders;
}

const overHttp = ({ isHttp }: ProbedServer): boolean => isHttp;
const isStateless = ({ version }: ProbedServer): boolean => isStatelessVersion(version);
const metaFor = (version: string): JsonObject => ({
  [META.protocolVersion]: version,
  [META.clientCapabilities]: {},
});

/**
 * The first comes before any that lacks `_meta`. Until it has served a request of this revision,
 * the official SDK on stdio would take that for an older client, and stay in the old era for good.
 */
const PROBES: Probe[] = [
  {
    name: 'method',
    title: 'an unknown method',
    rule: 'http-unknown-method',
    method: `${MADE_UP}/no-such-method`,
  },
  ...Object.values(CHECKS).flatMap(({ probes = [] }) => probes),
  {
    name: 'cursor',
    title: 'a made-up cursor',
    rule: 'bad-cursor-refused',
    // A server with one page never reads a cursor, and the official SDK's does not.
    suits: ({ hasPages }) => hasPages,
    method: 'tools/list',
    params: { cursor: MADE_UP },
  },
  {
    name: 'resource',
    title: 'an unknown resource',
    rule: 'missing-resource-refused',
    suits: (probed) => probed.has('resources'),
    method: 'resources/read',
    params: { uri: `${MADE_UP}://no-such-resource` },
  },
  {
    name: 'prompt',
    title: 'an unknown prompt',
    rule: 'bad-prompt-request-refused',
    suits: (probed) => probed.has('prompts'),
    method: 'prompts/get',
    params: { name: MADE_UP },
  },
  {
    name: 'notification',
    title: 'a notification',
    rule: 'http-notification-accepted',
    // An older server has had one already, in its handshake.
    suits: (probed) => overHttp(probed) && isStateless(probed),
    method: `notifications/${MADE_UP}`,
    isNotification: true,
  },
  {
    name: 'version',
    title: 'a wrong version',
    rule: 'unsupported-version-refused',
    suits: isStateless,
    meta: metaFor('1999-01-01'),
  },
  {
    name: 'header',
    title: 'a header that does not match',
    rule: 'http-mismatch-refused',
    suits: overHttp,
    headers: { 'mcp-method': 'tools/list' },
  },
  {
    name: 'origin',
    title: 'a foreign Origin',
    rule: 'http-origin-checked',
    suits: overHttp,
    headers: { origin: `https://${MADE_UP}.invalid` },
  },
  {
    name: 'empty-meta',
    title: 'an empty _meta',
    rule: 'missing-meta-refused',
    // With none at all, a careless server may crash, and one at a URL may have other users.
    suits: (probed) => overHttp(probed) && isStateless(probed),
    meta: {},
  },
  {
    name: 'no-meta',
    title: 'no _meta',
    rule: 'missing-meta-refused',
    suits: (probed) => !overHttp(probed) && isStateless(probed),
    meta: null,
  },
  // A process that dies just after an answer would seem to have ended because its input was
  // closed. So the last probe is one that any server can answer.
  {
    name: 'last',
    title: 'a last, ordinary request',
    rule: 'response-id-matches',
    suits: (probed) => !overHttp(probed),
  },
];

/**
 * Messages that a connected server has to meet in a certain way, and that change nothing if it
 * does not. None calls a tool.
 */
export function probesFor(trace: Trace, server: string): Action[] {
  const { version, capabilities, lists, transport } = offeringOf(trace, server) ?? {};
  if (version === undefined) return [];
  const probed: ProbedServer = {
    version,
    isHttp: transport === 'http',
    capabilities,
    has: (capability) => capabilities?.[capability] !== undefined,
    hasPages: (lists?.['tools/list']?.pages ?? 0) > 1,
  };
  const rules = rulesFor(version, extensionsInUse(trace, server)).map(({ id }) => id);
  const session = sessionHeaders(trace, server);

  return PROBES.filter(
    (probe) => rules.includes(probe.rule) && (probe.suits?.(probed) ?? true),
  ).map((probe) => {
    const params = probe.paramsFor?.(trace, server) ?? probe.params;
    const message = messageOf({ ...probe, params }, probed);
    const text = JSON.stringify(message);
    const headers = {
      ...postHeaders(message, session),
      ...probe.headers,
    };
    return { type: 'send-raw', server, text, ...(probed.isHttp && { headers }) };
  });
}

/** If this event is a probe, what completes "the probe with …". */
export function probeTitleOf(event: RunEvent | undefined): string | undefined {
  if (event?.type !== 'wire' || !event.forged) return undefined;
  const { id, method } = event.message ?? {};
  return PROBES.find((probe) =>
    probe.isNotification ? probe.method === method : id === `probe-${probe.name}`,
  )?.title;
}

function messageOf(probe: Probe, probed: ProbedServer): JsonObject {
  const { name, method = harmlessMethod(probed), params, isNotification } = probe;
  const { meta = isStateless(probed) ? metaFor(PROTOCOL_VERSION) : null } = probe;
  return {
    jsonrpc: '2.0',
    ...(!isNotification && { id: `probe-${name}` }),
    method,
    params: { ...params, ...(meta && { _meta: meta }) },
  };
}

function harmlessMethod(probed: ProbedServer): string {
  if (isStateless(probed)) return 'server/discover';
  return probed.has('tools') ? 'tools/list' : 'ping';
}
