import type { AuthorizationServerSettings } from '../../../trace/scenario';
import type { PlainRequest } from '../../sandbox/protocol';
import { VISITOR } from '../addresses';
import { escapeHtml, html, json, redirect } from '../respond';
import { Clients, type Client } from './clients';
import { Grants, type Grant } from './grants';
import { Refusal } from './refusal';

interface AuthorizationServerOptions extends AuthorizationServerSettings {
  /** Its own origin. */
  issuer: string;
  signingKey: string;
  clock: { now: number };
  /** Whether this is the address of a server that takes its tokens. */
  protects: (resource: string) => boolean;
  /** Fetches the metadata document of a client. Without this, every client must register. */
  fetchDocument?: (url: string, resource: string) => Promise<Response>;
}

interface Approval {
  grant: Grant;
  state: string | null;
}

/** A small OAuth 2.1 authorization server, with one made-up user. */
export class AuthorizationServer {
  readonly #options: AuthorizationServerOptions;
  readonly #clients = new Clients();
  readonly #grants: Grants;
  readonly #awaited = new Map<string, Approval>();
  #requests = 0;

  constructor(options: AuthorizationServerOptions) {
    this.#options = options;
    this.#grants = new Grants(options.issuer, options.signingKey, options.clock, options.audience);
  }

  async serve(request: PlainRequest): Promise<Response> {
    try {
      return await this.#route(request);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const isForUser = request.headers.accept?.startsWith('text/html');
      return isForUser ? errorPage(error.message) : json(error.fields, 400);
    }
  }

  #route(request: PlainRequest): Response | Promise<Response> {
    const { pathname, searchParams } = new URL(request.url);
    switch (`${request.method} ${pathname}`) {
      case 'GET /.well-known/oauth-authorization-server':
        return json(metadataOf(this.#options));
      case 'POST /register':
        return json(this.#clients.register(request.body), 201);
      case 'GET /authorize':
        return this.#askUser(searchParams, userOf(request));
      case 'POST /approve':
        return this.#takeDecision(request);
      case 'POST /token':
        return this.#exchange(new URLSearchParams(request.body));
      default:
        return json({ error: 'not_found' }, 404);
    }
  }

  async #askUser(query: URLSearchParams, subject: string): Promise<Response> {
    const { protects, fetchDocument } = this.#options;
    const field = (name: string): string => query.get(name) ?? '';
    const grant: Grant = {
      subject,
      clientId: field('client_id'),
      resource: field('resource'),
      scope: field('scope'),
      redirectUri: field('redirect_uri'),
      challenge: field('code_challenge'),
    };
    if (!protects(grant.resource)) throw new Refusal('invalid_target', 'Unknown resource.');

    // Until the address is known to be the client's own, not even an error may be sent there.
    const client = await this.#clients.find(
      grant.clientId,
      fetchDocument && ((url) => fetchDocument(url, grant.resource)),
    );
    if (!client.redirect_uris.includes(grant.redirectUri)) {
      throw new Refusal('invalid_request', 'The redirect_uri is not one that the client listed.');
    }

    const approval = { grant, state: query.get('state') };
    if (field('response_type') !== 'code') {
      return this.#sendBack(
        approval,
        new Refusal('unsupported_response_type', 'Ask for a code.').fields,
      );
    }
    if (field('code_challenge_method') !== 'S256' || !/^[\w-]{43}$/.test(grant.challenge)) {
      return this.#sendBack(approval, new Refusal('invalid_request', 'Use PKCE with S256.').fields);
    }

    const id = String(++this.#requests);
    this.#awaited.set(id, approval);
    return approvalPage(id, client, grant);
  }

  #takeDecision(request: PlainRequest): Response {
    const form = new URLSearchParams(request.body);
    const id = form.get('request') ?? '';
    const approval = this.#awaited.get(id);
    // The Origin shows that the form was on our own page, and not on one that imitates it.
    if (
      approval?.grant.subject !== userOf(request) ||
      request.headers.origin !== this.#options.issuer
    ) {
      throw new Refusal('invalid_request', 'This answers nothing that you were asked.');
    }

    this.#awaited.delete(id);
    return form.get('decision') === 'allow'
      ? this.#sendBack(approval, { code: this.#grants.issueCode(approval.grant) })
      : this.#sendBack(approval, new Refusal('access_denied', 'Access was not granted.').fields);
  }

  #exchange(form: URLSearchParams): Response {
    if (!this.#clients.has(form.get('client_id') ?? '')) {
      throw new Refusal('invalid_client', 'Unknown client.');
    }
    return json(this.#grants.exchange(form));
  }

  /** Every answer has `iss`, errors too, so that the client can tell who gave it (RFC 9207). */
  #sendBack({ grant, state }: Approval, fields: Record<string, string>): Response {
    const url = new URL(grant.redirectUri);
    const answer = { ...fields, ...(state !== null && { state }), iss: this.#options.issuer };
    for (const [name, value] of Object.entries(answer)) url.searchParams.set(name, value);
    return redirect(url);
  }
}

function metadataOf({ issuer, fetchDocument }: AuthorizationServerOptions): object {
  return {
    issuer,
    authorization_endpoint: `${issuer}/authorize`,
    token_endpoint: `${issuer}/token`,
    registration_endpoint: `${issuer}/register`,
    client_id_metadata_document_supported: fetchDocument !== undefined,
    code_challenge_methods_supported: ['S256'],
    authorization_response_iss_parameter_supported: true,
    response_types_supported: ['code'],
    grant_types_supported: ['authorization_code', 'refresh_token'],
    token_endpoint_auth_methods_supported: ['none'],
  };
}

function userOf({ headers }: PlainRequest): string {
  if (headers.cookie === VISITOR.cookie) return VISITOR.name;
  throw new Refusal('access_denied', 'You are not logged in.');
}

function approvalPage(requestId: string, client: Client, grant: Grant): Response {
  return html([
    `<h1>${escapeHtml(client.client_name)} wants to use your account</h1>`,
    `<p>You are signed in as ${grant.subject}.</p>`,
    `<p>It asks for ${escapeHtml(grant.scope.split(' ').join(' and ') || 'access')} at ${grant.resource}.</p>`,
    // Any client can give itself any name, so the page also says where the code will go.
    `<p>You will be sent back to ${new URL(grant.redirectUri).host}.</p>`,
    '<form method="post" action="/approve">',
    `  <input type="hidden" name="request" value="${requestId}">`,
    '  <button name="decision" value="allow">Allow</button>',
    '  <button name="decision" value="deny">Deny</button>',
    '</form>',
  ]);
}

function errorPage(text: string): Response {
  return html([`<p>${escapeHtml(text)}</p>`], 400);
}
