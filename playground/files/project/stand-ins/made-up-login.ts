import type { Load } from '../../../engine/serving/serve';
import { VISITOR } from '../../../engine/web/addresses';
import { asMadeUpUser } from './as-made-up-user';
import { keepLocal } from './keep-local';

/** Logs everyone in to the server's own pages, as the playground's browser is logged in. */
export function withMadeUpLogin(load: Load): Load {
  return async (options) => {
    keepLocal(options, 'withMadeUpLogin');
    const server = await load(options);
    const { middleware } = server;
    if (!middleware) return server;

    console.error(`Whoever opens this server's pages is ${VISITOR.name}, a made-up user.`);
    return {
      ...server,
      middleware: (request, next) =>
        asMadeUpUser(request, async (loggedIn) => middleware(loggedIn, next)),
    };
  };
}
