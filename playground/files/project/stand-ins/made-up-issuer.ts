import { randomBytes } from 'node:crypto';
import { listen } from '../../../engine/serving/listen';
import type { Load } from '../../../engine/serving/serve';
import { EPOCH } from '../../../engine/time/epoch';
import { VISITOR } from '../../../engine/web/addresses';
import { AuthorizationServer } from '../../../engine/web/authorization-server/authorization-server';
import { asMadeUpUser } from './as-made-up-user';
import { keepLocal } from './keep-local';

/** The real time, counted as a run's clock counts it. */
const clock = {
  get now(): number {
    return Date.now() - EPOCH;
  },
};

/** Runs the playground's authorization server on a free port, and has the server trust it. */
export function withMadeUpIssuer(load: Load): Load {
  return async (options) => {
    keepLocal(options, 'withMadeUpIssuer');
    const { origin: issuer, answerWith } = await listen(0, options.corsOrigins);
    const signingKey = randomBytes(32).toString('hex');
    const endpoint = new URL('/mcp', process.env.ORIGIN).href;
    // It is given no way to fetch a client's metadata document, so it contacts no other host.
    const authorizationServer = new AuthorizationServer({
      issuer,
      signingKey,
      clock,
      protects: (resource) => resource === endpoint,
    });

    async function answer(request: Request): Promise<Response> {
      const { method, url } = request;
      const headers = Object.fromEntries(request.headers);
      return authorizationServer.serve({ method, url, headers, body: await request.text() });
    }
    answerWith((request) => asMadeUpUser(request, answer));

    Object.assign(process.env, { TOKEN_ISSUER: issuer, TOKEN_KEY: signingKey });
    console.error(
      `Its authorization server is at ${issuer}. Whoever signs in there is ${VISITOR.name}, a made-up user with no password.`,
    );
    return load(options);
  };
}
