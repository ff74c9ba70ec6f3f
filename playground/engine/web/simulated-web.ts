import { isSimulated } from '../../trace/address';
import type { EventOf, Peer } from '../../trace/events';
import { LIMITS } from '../../trace/limits';
import type { AuthorizationServerSettings, Scenario } from '../../trace/scenario';
import type { User } from '../host/user';
import type { SignIn } from '../oauth/authorizing-transport';
import { Credentials } from '../oauth/credentials';
import type { World } from '../sandbox/world';
import { HttpExchange } from '../wire/http-exchange';
import { CLIENT_ID, CLIENT_SITE, IDENTITY, ISSUER, originOf, tokenKeyOf } from './addresses';
import type { AuthorizationServer } from './authorization-server/authorization-server';
import { json } from './respond';
import { browse, type Tab } from './simulated-browser';

/**
 * What is on the simulated network besides MCP servers: an authorization server, the web site of
 * the playground's client, and the user's browser. All that they say to each other passes the gate.
 */
export class SimulatedWeb {
  readonly #world: World;
  readonly #user: User;
  readonly #signingKey: string;
  readonly #settings: AuthorizationServerSettings | undefined;
  /** By server, so that restarting one does not sign the user out. */
  readonly #signIns = new Map<string, SignIn>();
  #authorizationServer: Promise<AuthorizationServer> | undefined;
  #states = 0;

  constructor(world: World, user: User, { id, seed = id, authorizationServer }: Scenario) {
    this.#world = world;
    this.#user = user;
    this.#signingKey = tokenKeyOf(seed);
    this.#settings = authorizationServer;

    world.network.listen(CLIENT_SITE, ({ url }) =>
      Promise.resolve(
        url === CLIENT_ID ? json({ client_id: CLIENT_ID, ...IDENTITY.metadata }) : json({}, 404),
      ),
    );
    world.network.listen(ISSUER, async (request) => {
      this.#authorizationServer ??= world.activity.track(this.#startAuthorizationServer());
      return (await this.#authorizationServer).serve(request);
    });
  }

  /** What a server is told, as it would be when deployed: its own address, and whom to trust. */
  environmentOf(server: string): Record<string, string> {
    return { ORIGIN: originOf(server), TOKEN_ISSUER: ISSUER, TOKEN_KEY: this.#signingKey };
  }

  signInFor(server: string): SignIn {
    const signIn = this.#signIns.get(server) ?? {
      credentials: new Credentials({
        identity: IDENTITY,
        createState: () => `made-up-state-${++this.#states}`,
        beginWork: () => this.#world.activity.begin(),
      }),
      openBrowser: (url) => this.#signIn(server, url),
    };
    this.#signIns.set(server, signIn);
    return signIn;
  }

  /** Resolves when the user is back from a server's page. The client is not told how it went. */
  async visit(server: string, address: string): Promise<void> {
    if (!isSimulated(address)) return;
    await new Promise<void>((comeBack) => {
      // Nobody waits for ever for a page that does not load.
      const callOff = this.#world.clock.after(LIMITS.requestTime, comeBack);
      void browse(new URL(address), this.#tab(server, 'server-page'))
        .catch(() => undefined)
        .finally(() => {
          callOff();
          comeBack();
        });
    });
  }

  async #signIn(server: string, page: URL): Promise<URL> {
    const { gate } = this.#world;
    await gate.pass({ type: 'browser', server, what: 'open', url: page.href });
    const { url, lines } = await browse(page, {
      ...this.#tab(server, 'sign-in-page'),
      isCallback: ({ origin }) => origin === CLIENT_SITE,
    });
    if (lines) throw new Error(`The browser stopped at a page that says: ${lines.join(' ')}`);
    await gate.pass({ type: 'browser', server, what: 'return', url: url.href });
    return url;
  }

  #tab(server: string, peer: EventOf<'page'>['peer']): Tab {
    return {
      fetch: (url, init) => this.#fetch(server, peer, url, init),
      ask: (page) => this.#user.askAtPage({ server, peer, ...page }),
    };
  }

  #fetch(server: string, peer: Peer, url: URL | string, init: RequestInit): Promise<Response> {
    const { gate, network } = this.#world;
    const address = { server, exchange: gate.nextExchange(), peer };
    const endpoint = {
      transport: 'http',
      url: String(url),
      fetch: network.fetch.bind(network),
    } as const;
    return new HttpExchange(address, {}, endpoint, gate).send(url, init);
  }

  /** Few runs sign in, so its code is loaded by the first request to it. */
  async #startAuthorizationServer(): Promise<AuthorizationServer> {
    const { AuthorizationServer } = await import('./authorization-server/authorization-server');
    const serverAt = (resource: string): string | undefined =>
      [...this.#signIns.keys()].find((server) => resource === `${originOf(server)}/mcp`);

    return new AuthorizationServer({
      ...this.#settings,
      issuer: ISSUER,
      signingKey: this.#signingKey,
      clock: this.#world.clock,
      protects: (resource) => serverAt(resource) !== undefined,
      fetchDocument: (url, resource) =>
        this.#fetch(serverAt(resource) ?? '', 'client-metadata', url, {
          headers: { accept: 'application/json' },
        }),
    });
  }
}
