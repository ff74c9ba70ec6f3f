import { webAddress } from '../../../trace/address';
import type { EventOf, WireEvent } from '../../../trace/events';
import { formBodyOf } from '../../../trace/wire-text';
import type { Explanation } from '../spec';
import { parseChallenge } from './challenge';

interface ParameterGroup {
  title: string;
  parameters: [name: string, value: string | undefined][];
}

/** What an event packs into an address, a form or a header, decoded and one to a line. */
export function parameterGroups(event: WireEvent | EventOf<'browser'>): ParameterGroup[] {
  if (event.type === 'browser') return [atAddress('Address:', event.url)];

  const { request, response } = event;
  const { location, 'www-authenticate': challenge } = response?.headers ?? {};
  const form = formBodyOf(event);
  const groups: ParameterGroup[] = [];
  if (request && event.peer) groups.push(atAddress(request.method, request.url));
  if (form) groups.push({ title: 'Form', parameters: Object.entries(form) });
  if (location) groups.push(atAddress('Location:', location));
  if (challenge) {
    const title = `WWW-Authenticate: ${challenge.split(' ', 1).join()}`;
    groups.push({ title, parameters: Object.entries(parseChallenge(challenge)) });
  }
  return groups;
}

function atAddress(lead: string, address: string): ParameterGroup {
  const url = webAddress(address);
  return {
    title: `${lead} ${url ? url.origin + url.pathname : address}`,
    parameters: [...(url?.searchParams ?? [])],
  };
}

const AUTH = 'basic/authorization/index';
const PKCE = 'basic/authorization/security-considerations#authorization-code-protection';
const REDIRECTS = 'basic/authorization/security-considerations#open-redirection';

const PARAMETERS = new Map<string, Explanation>(
  Object.entries({
    client_id: {
      text: 'Which client is asking. A URL here leads to a document that describes it.',
      spec: 'basic/authorization/client-registration',
    },
    code: { text: 'Stands for your approval, and can be traded for a token once.', spec: PKCE },
    code_challenge: { text: 'The hash of a secret that the client will reveal later.', spec: PKCE },
    code_challenge_method: { text: '`S256` means that the hash is SHA-256.', spec: PKCE },
    code_verifier: {
      text: 'Proves that this client is the one that asked for the code.',
      spec: PKCE,
    },
    grant_type: { text: 'What the client offers for a token: a code, or a refresh token.' },
    iss: {
      text: 'Which authorization server answered. It must be exactly the one that the client asked.',
      spec: `${AUTH}#authorization-response-validation`,
    },
    redirect_uri: {
      text: 'Where the code is sent. It must be one that the client listed.',
      spec: REDIRECTS,
    },
    refresh_token: {
      text: 'Gets a new access token, without you.',
      spec: `${AUTH}#refresh-tokens`,
    },
    resource: {
      text: 'The MCP server that the token is for. Every other server must refuse it.',
      spec: `${AUTH}#resource-parameter-implementation`,
    },
    resource_metadata: {
      text: 'The address of the document that names the authorization server.',
      spec: 'basic/authorization/authorization-server-discovery#protected-resource-metadata-discovery-requirements',
    },
    response_type: { text: '`code` asks for a code, so that no token passes through the browser.' },
    scope: { text: 'Permissions, separated by spaces.', spec: `${AUTH}#scope-selection-strategy` },
    state: { text: 'Comes back unchanged, and ties the answer to this request.', spec: REDIRECTS },
  }),
);

export function explainParameter(name: string): Explanation | undefined {
  return PARAMETERS.get(name);
}
