import {
  discoverOAuthServerInfo,
  exchangeAuthorization,
  registerClient,
  startAuthorization,
} from '@modelcontextprotocol/client';
import { readPage } from '../../../engine/web/simulated-browser';

/** Nothing listens here: the code is read from the redirect. */
const REDIRECT = 'http://127.0.0.1/callback';

/** Signs in at the made-up authorization server of the server at `url`, and presses Allow. */
export async function getMadeUpToken(url: string): Promise<string> {
  const found = await discoverOAuthServerInfo(url);
  const { authorizationServerUrl: issuer, authorizationServerMetadata: metadata } = found;
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- The stand-in has no other way in.
  const clientInformation = await registerClient(issuer, {
    metadata,
    clientMetadata: { client_name: 'check', redirect_uris: [REDIRECT] },
  });
  const shared = { metadata, clientInformation, resource: new URL(url) };
  const { authorizationUrl: page, codeVerifier } = await startAuthorization(issuer, {
    ...shared,
    redirectUrl: REDIRECT,
    scope: found.resourceMetadata?.scopes_supported?.join(' '),
  });

  const { form } = readPage(await (await fetch(page)).text());
  if (!form) throw new Error(`${issuer} is not the made-up authorization server.`);
  const { headers } = await fetch(new URL(form.action, page), {
    method: 'POST',
    headers: { origin: page.origin },
    body: new URLSearchParams([...form.fields, ['decision', 'allow']]),
    redirect: 'manual',
  });

  const answer = new URL(headers.get('location') ?? REDIRECT).searchParams;
  const tokens = await exchangeAuthorization(issuer, {
    ...shared,
    authorizationCode: answer.get('code') ?? '',
    iss: answer.get('iss') ?? undefined,
    codeVerifier,
    redirectUri: REDIRECT,
  });
  return tokens.access_token;
}
