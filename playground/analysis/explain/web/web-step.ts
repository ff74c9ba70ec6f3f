import { methodOf, subjectOf } from '../../../protocol/message';
import { shorten } from '../../../protocol/shorten';
import type { EventOf, Peer, RequestHead, RunEvent, WireEvent } from '../../../trace/events';
import type { Trace } from '../../../trace/trace';
import { formBodyOf } from '../../../trace/wire-text';
import type { Party, Step } from '../step';
import { parseChallenge } from './challenge';
import { WEB_WORDS, type WebTopic, type WebWords } from './web-words';

/** A challenge and the request that meets it are never further apart than one sign-in. */
const LOOK_BACK = 60;

const user: Party = { role: 'user' };
const authorizer: Party = { role: 'server', isAuthorizer: true };

/** Which step of signing in, or of visiting a server's page, an event is, if it is one. */
export function webTopic(trace: Trace, event: RunEvent, position: number): WebTopic | undefined {
  if (event.type === 'consent') {
    const page = trace.events[event.question];
    if (page?.type !== 'page') return undefined;
    return `${page.peer === 'server-page' ? 'visit' : 'oauth'}:${event.allowed ? 'allowed' : 'denied'}`;
  }
  if (event.type === 'stream-end' && event.peer) {
    return event.peer === 'server-page' ? 'visit:failed' : 'oauth:lost';
  }
  if (event.type !== 'wire') return undefined;

  if (event.request && event.peer) return requestTopic(event, event.request);
  if (event.request?.method === 'OPTIONS') return 'origin:preflight';
  if (event.request) return meetsChallenge(trace, event, position) ? 'oauth:retry' : undefined;
  const request = trace.requestFor(event, position)?.event;
  if (event.peer) return responseTopic(event, request);
  return challengeTopic(event, request) ?? originTopic(event, request);
}

/** Pages and the browser appear only in signing in and in visits, so they always have a topic. */
export function browserTopic(event: EventOf<'page' | 'browser'>): WebTopic {
  if (event.type === 'page')
    return event.peer === 'server-page' ? 'visit:question' : 'oauth:question';
  return event.what === 'open' ? 'oauth:open-browser' : 'oauth:callback';
}

function requestTopic(event: WireEvent, { method }: RequestHead): WebTopic {
  const isPost = method === 'POST';
  if (event.peer === 'resource-metadata') return 'oauth:find-resource';
  if (event.peer === 'client-metadata') return 'oauth:find-client';
  if (event.peer === 'sign-in-page') return isPost ? 'oauth:decision' : 'oauth:authorize';
  if (event.peer === 'server-page') return isPost ? 'visit:submit' : 'visit:open';
  if (!isPost) return 'oauth:find-issuer';

  const form = formBodyOf(event);
  if (!form) return 'oauth:register';
  return form.grant_type === 'refresh_token' ? 'oauth:refresh' : 'oauth:exchange';
}

const ANSWERS: Partial<Record<WebTopic, WebTopic>> = {
  'oauth:find-resource': 'oauth:resource-metadata',
  'oauth:find-issuer': 'oauth:issuer-metadata',
  'oauth:find-client': 'oauth:client-metadata',
  'oauth:register': 'oauth:registered',
  'oauth:exchange': 'oauth:token',
  'oauth:refresh': 'oauth:token',
  'visit:open': 'visit:page',
  'visit:submit': 'visit:done',
};

function responseTopic({ peer, response }: WireEvent, request: WireEvent | undefined): WebTopic {
  if ((response?.status ?? 200) >= 400)
    return peer === 'server-page' ? 'visit:failed' : 'oauth:refused';
  if (peer === 'sign-in-page') {
    const location = response?.headers.location;
    if (location === undefined) return 'oauth:page';
    return /[?&]code=/.test(location) ? 'oauth:code' : 'oauth:no-code';
  }
  return (request?.request && ANSWERS[requestTopic(request, request.request)]) ?? 'oauth:lost';
}

function challengeTopic({ response }: WireEvent, request?: WireEvent): WebTopic | undefined {
  if (response?.status === 401) {
    return request?.request?.headers.authorization ? 'oauth:bad-token' : 'oauth:challenge';
  }
  const lacksScope = response?.headers['www-authenticate']?.includes('insufficient_scope');
  return response?.status === 403 && lacksScope ? 'oauth:step-up' : undefined;
}

function originTopic({ response }: WireEvent, request?: WireEvent): WebTopic | undefined {
  const head = request?.request;
  if (!response || head?.headers.origin === undefined) return undefined;
  if (response.status === 403) return 'origin:refused';
  return head.method === 'OPTIONS' && response.status < 300 ? 'origin:permitted' : undefined;
}

function meetsChallenge(trace: Trace, event: WireEvent, position: number): boolean {
  if (!event.request?.headers.authorization) return false;
  for (let at = position - 1; at >= position - LOOK_BACK; at--) {
    const earlier = trace.events[at];
    if (earlier?.type === 'connect' && earlier.server === event.server) return false;
    if (earlier?.type !== 'wire' || earlier.peer || earlier.server !== event.server) continue;
    if (!challengeTopic(earlier)) continue;
    const refused = trace.requestFor(earlier, at)?.event.message;
    if (refused?.id === event.message?.id) return true;
  }
  return false;
}

/** The arrow for a step of signing in, or of visiting a server's page. */
export function webStep(trace: Trace, event: RunEvent, position: number, topic: WebTopic): Step {
  const { label, tone }: WebWords = WEB_WORDS[topic];
  const about = event.type === 'consent' ? trace.events[event.question] : event;
  const server = about && 'server' in about ? about.server : undefined;
  const [from, to] = routeOf(event, server);
  const step: Step = { topic, from, to, line: 'plumbing', label, tone, server };
  if (event.type !== 'wire') return event.type === 'stream-end' ? step : { ...step, line: 'host' };

  const subject = subjectOf((trace.requestFor(event, position)?.event ?? event).message);
  if (topic === 'oauth:retry') {
    const method = shorten(methodOf(event.message) ?? 'request');
    return { ...step, line: 'request', label: method, detail: label, subject };
  }
  return { ...step, detail: detailOf(event), subject };
}

/** Who makes the requests of an HTTP exchange, and who answers them. */
export function partiesOf(peer: Peer | undefined, server: string | undefined): [Party, Party] {
  switch (peer) {
    case undefined:
    case 'resource-metadata':
      return [
        { role: 'client', server },
        { role: 'server', server },
      ];
    case 'authorization-server':
      return [{ role: 'client', server }, authorizer];
    case 'client-metadata':
      return [authorizer, { role: 'host' }];
    case 'sign-in-page':
      return [user, authorizer];
    case 'server-page':
      return [user, { role: 'server', server }];
  }
}

function routeOf(event: RunEvent, server: string | undefined): [Party, Party] {
  if (event.type === 'browser') {
    const client: Party = { role: 'client', server };
    return event.what === 'open' ? [client, user] : [user, client];
  }
  if (event.type !== 'wire' && event.type !== 'stream-end') return [user, user];

  const [asker, answerer] = partiesOf(event.peer, server);
  return event.type === 'wire' && event.from === 'client' ? [asker, answerer] : [answerer, asker];
}

function detailOf({ peer, response }: WireEvent): string | undefined {
  if (!response) return undefined;
  if (peer) return response.status >= 400 ? String(response.status) : undefined;
  const challenge = parseChallenge(response.headers['www-authenticate']);
  const { error, scope, error_description: why = '' } = challenge;
  // A 403 may also refuse an origin, which no scope would mend.
  const lacksScope = response.status === 403 && (error === 'insufficient_scope' || scope);
  return shorten(lacksScope ? `needs ${scope ?? 'more scope'}` : why);
}
