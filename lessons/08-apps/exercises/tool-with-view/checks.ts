import { viewsIn } from '@/playground/analysis/explain/extensions/apps/view-records';
import type { Check, Trial } from '@/playground/grading/check';
import type { Seen } from '@/playground/grading/seen';
import { SERVER, type ServerProbe } from '@/playground/grading/server-probe';
import {
  DOMAIN_KINDS,
  readDomains,
  type ViewDomains,
} from '@/playground/protocol/extensions/view-domains';
import { readViewResource } from '@/playground/protocol/extensions/view-resource';
import { isVisibleTo, viewUriOf } from '@/playground/protocol/extensions/view-tools';
import { pick, pickList } from '@/playground/protocol/json';

const AREAS = { north: { Harbour: 7, Museum: 12 }, south: { Market: 3, Stadium: 9 } };

const NEEDED: ViewDomains = {
  connect: ['https://weather.example'],
  resource: ['https://maps.example'],
  frame: [],
  baseUri: [],
};

function withViews({ startServer }: Trial): Promise<ServerProbe> {
  return startServer({ extensions: ['apps'] });
}

/** A host with views goes on to read one, so the call's response need not be the last. */
async function findBikes(server: ServerProbe, area: string): Promise<Seen> {
  const last = await server.call('find_bikes', { area });
  const call = server.messages('client', 'tools/call').at(-1);
  const response = (call && server.responseTo(call)) ?? last;
  return response.expectSuccess(`Finding bikes in the ${area}`);
}

/** Reads the view of `find_bikes` as a host does. */
async function readView(server: ServerProbe): Promise<{ read: Seen; uiMeta: unknown }> {
  const { declaration, list } = server.tool('find_bikes');
  const uri =
    viewUriOf(declaration) ?? list.fail('`find_bikes` names no view in `_meta.ui.resourceUri`.');
  list.expect(uri.startsWith('ui://'), `A view’s address begins with \`ui://\`, unlike “${uri}”.`);

  const read = await server.request('resources/read', { uri });
  read.expectSuccess(`Reading \`${uri}\``);
  const listed = viewsIn(server.run.trace).listed({ server: SERVER, response: read.position, uri });
  const resource = readViewResource(read.event.message?.result, uri, listed);
  if ('problem' in resource) return read.fail(`A host cannot draw this. ${resource.problem}`);
  return { read, uiMeta: resource.uiMeta };
}

/** Whether each name has its own number beside it: all of them after the name, or all before. */
function pairsUp(text: string, stations: Record<string, number>): boolean {
  const pieces = text.split(new RegExp(`(${Object.keys(stations).join('|')})`));
  return [1, -1].some((side) =>
    Object.entries(stations).every(([name, bikes]) =>
      pieces.some(
        (piece, at) => piece === name && pieces[at + side]?.match(/\d+/g)?.includes(String(bikes)),
      ),
    ),
  );
}

const checks: Check[] = [
  {
    id: 'view',
    title: '`find_bikes` names a resource that a host can draw, and returns the data for it',
    async judge(trial) {
      const server = await withViews(trial);
      await readView(server);
      const result = await findBikes(server, 'north');
      const stations = pickList(result.pick('result'), 'structuredContent', 'stations');
      result.expect(
        Object.entries(AREAS.north).every(([name, bikes]) =>
          stations.some((each) => pick(each, 'name') === name && pick(each, 'bikes') === bikes),
        ),
        'The view needs the `name` and `bikes` of each station in `structuredContent.stations`.',
      );
      server.expectNoBreach('server');
      return 'The tool’s address led to an HTML page with the type of a view.';
    },
  },
  {
    id: 'fallback',
    title: 'Its text gives each station in the area with its bikes, with or without a view',
    async judge(trial) {
      const hosts = [await withViews(trial), await trial.startServer({ extensions: [] })];
      for (const server of hosts) {
        for (const [area, stations] of Object.entries(AREAS)) {
          const result = await findBikes(server, area);
          const wanted = Object.entries(stations).map(([name, bikes]) => `${name} has ${bikes}`);
          result.expect(
            pairsUp(result.text, stations),
            `The text should say that ${wanted.join(' and ')}, but got ${result.summary}.`,
          );
          const stray = Object.values(AREAS)
            .flatMap((each) => Object.keys(each))
            .find((name) => !(name in stations) && result.text.includes(name));
          result.expect(!stray, `${stray ?? ''} is not in the ${area}, but the text names it.`);
        }
      }
      return 'In both kinds of host, the text alone answered the question for each area.';
    },
  },
  {
    id: 'visibility',
    title: 'Only the view may call `unlock_bike`, and only the model may call `close_account`',
    async judge(trial) {
      const server = await withViews(trial);
      for (const [name, caller, may] of [
        ['find_bikes', 'model', true],
        ['unlock_bike', 'app', true],
        ['unlock_bike', 'model', false],
        ['close_account', 'model', true],
        ['close_account', 'app', false],
      ] as const) {
        const { declaration, list } = server.tool(name);
        const who = caller === 'app' ? 'the view' : 'the model';
        list.expect(
          isVisibleTo(caller, declaration) === may,
          `A host would ${may ? 'not ' : ''}let ${who} call \`${name}\`. Look at its \`_meta.ui.visibility\`.`,
        );
      }
      return 'A host would keep `unlock_bike` from the model, and `close_account` from the view.';
    },
  },
  {
    id: 'domains',
    title: 'The view declares two origins, each only for the use that it needs',
    async judge(trial) {
      const { read, uiMeta } = await readView(await withViews(trial));
      const { domains, refused } = readDomains(uiMeta);
      for (const { value, why } of refused) read.fail(`This host refuses \`${value}\`. ${why}`);
      for (const kind of DOMAIN_KINDS) {
        const [needed, declared] = [NEEDED[kind], domains[kind]];
        const field = `\`_meta.ui.csp.${kind}Domains\``;
        for (const origin of needed.filter((each) => !declared.includes(each)))
          read.fail(
            `The browser would block \`${origin}\`, because the item in \`contents\` does not have it in ${field}.`,
          );
        for (const origin of declared.filter((each) => !needed.includes(each)))
          read.fail(`The view does not need \`${origin}\` in ${field}.`);
      }
      return 'The view may fetch the weather and load the map, and may reach nothing else.';
    },
  },
];

export default checks;
