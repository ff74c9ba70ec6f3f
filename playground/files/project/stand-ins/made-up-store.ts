import { answerFromTable } from '../../../engine/sandbox/key-value';
import { listen } from '../../../engine/serving/listen';
import type { Load } from '../../../engine/serving/serve';

/** Runs a key-value service in memory on a free port, unless `STORE_URL` names one already. */
export function withMadeUpStore(load: Load): Load {
  return async (options) => {
    if (process.env.STORE_URL) return load(options);
    const { origin, answerWith } = await listen(0, []);
    const table = new Map<string, string>();
    answerWith(async (request) => {
      const { method, url } = request;
      const { status, text } = answerFromTable(table, { method, url, body: await request.text() });
      return new Response(text, { status });
    });

    process.env.STORE_URL = origin;
    console.error(`Its store lasts as long as it does. A second replica takes STORE_URL=${origin}`);
    return load(options);
  };
}
