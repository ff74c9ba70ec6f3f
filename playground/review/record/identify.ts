import { nameFor } from '../../engine/live/name-for';
import { asString } from '../../protocol/sent';
import { isLoopback } from '../../trace/address';
import { dependsOnFolder } from '../reading/commands';
import type { ReviewedServer } from '../review-servers';
import { UNNAMED, withoutNumber } from '../subject';
import { compare, type Comparable } from './compare';
import { isSameTarget } from './compare-launch';
import type { LaunchFacts } from './record';

/** A server under review, or an entry of a record. */
interface Identity extends Pick<ReviewedServer, 'name' | 'nameFrom' | 'folder'>, Comparable {}

interface Match<Known> {
  known: Known;
  /** Otherwise the two are only alike: worth comparing, but neither may replace the other. */
  isSure: boolean;
}

type Likeness = 'same' | 'alike' | undefined;

/** For each server, the one of `known` that it is or is most like. None is taken twice. */
export function identify<Known extends Identity>(
  servers: readonly Identity[],
  known: readonly Known[],
): (Match<Known> | undefined)[] {
  // Between two configs only a namesake can match, so long lists are not compared pair by pair.
  const everyone = [...servers.entries()];
  const unconfigured = everyone.filter(
    ([, each]) => !isConfigured(each) || each.nameFrom === 'user',
  );
  const byName = new Map<string, typeof everyone>();
  for (const pair of everyone)
    byName.set(pair[1].name, [...(byName.get(pair[1].name) ?? []), pair]);

  const pairs = known.flatMap((each) => {
    // A number that the record added is no part of the name, but a user may write one.
    const plain = byName.has(each.name) ? each : { ...each, name: withoutNumber(each.name) };
    const candidates = isConfigured(plain)
      ? [...new Set([...(byName.get(plain.name) ?? []), ...unconfigured])].sort(([a], [b]) => a - b)
      : everyone;
    return candidates.flatMap(([at, server]) => {
      const likeness = likenessOf(plain, server, each.name);
      if (!likeness) return [];
      const distance = compare(each, server).changes.length;
      const isNear = each.folder === server.folder;
      return [{ at, known: each, isSure: likeness === 'same', isNear, distance }];
    });
  });
  pairs.sort(
    (a, b) =>
      Number(b.isSure) - Number(a.isSure) ||
      Number(b.isNear) - Number(a.isNear) ||
      a.distance - b.distance,
  );

  const matches: (Match<Known> | undefined)[] = servers.map(() => undefined);
  const taken = new Set<Known>();
  for (const { at, known, isSure } of pairs) {
    if (matches[at] || taken.has(known)) continue;
    matches[at] = { known, isSure };
    taken.add(known);
  }
  return matches;
}

function likenessOf(known: Identity, server: Identity, label: string): Likeness {
  if (server.nameFrom === 'user') return server.name === label ? 'same' : undefined;
  const both = [known, server];
  const isNamesake = known.name === server.name;
  if (known.folder && server.folder && known.folder !== server.folder) return undefined;
  if (both.every(isConfigured)) return isNamesake ? likenessOfNamesakes(known, server) : undefined;

  if (both.some(({ nameFrom }) => nameFrom === 'sample')) {
    if (isNamesake && known.nameFrom === server.nameFrom) return 'same';
    return both.every(({ launch }) => !launch) && sharesTools(known, server) ? 'alike' : undefined;
  }

  const isGuess = both.some(({ nameFrom }) => nameFrom === 'guess');
  if (isGuess) return likenessByEvidence(known, server);
  if (!isNamesake) return undefined;
  return sharesTarget(known, server) === false || sharesTools(known, server) === false
    ? 'alike'
    : 'same';
}

/** A server keeps its name through any change, but two projects’ configs may use one name. */
function likenessOfNamesakes(known: Identity, server: Identity): Likeness {
  if (sharesTools(known, server) !== false) return 'same';
  return sharesTarget(known, server) && isSameEverywhere(server.launch) ? 'same' : 'alike';
}

/** A name that was guessed proves nothing by itself. */
function likenessByEvidence(known: Identity, server: Identity): Likeness {
  const [target, tools] = [sharesTarget(known, server), sharesTools(known, server)];
  const isNamesake =
    known.name === server.name || hasNameOf(known, server) || hasNameOf(server, known);
  const isOneFolder = known.folder !== undefined && known.folder === server.folder;
  const isLocated = target === true && (isOneFolder || isSameEverywhere(server.launch));
  // A name that is new in a config is a new server, whatever it is like.
  if (!isNamesake && isConfigured(server)) return undefined;
  if (!isNamesake) return target !== false && (tools ?? isLocated) ? 'alike' : undefined;
  if (isLocated) return 'same';
  if (tools === false) return undefined;

  const isNamed = server.name !== UNNAMED && known.name !== UNNAMED;
  const hasConfig = isConfigured(known) || isConfigured(server);
  if (target && isNamed && hasConfig) return 'same';
  if (isIndistinguishable(known, server, tools)) return 'same';
  return isNamed || (target ?? tools) !== undefined ? 'alike' : undefined;
}

/** One of the two may have been seen in less detail, as long as both show the tools. */
function isIndistinguishable(one: Identity, other: Identity, tools?: boolean): boolean {
  const agree = [compare(one, other), compare(other, one)].map(({ changes, notCompared }) => {
    return changes.length === 0 && (tools ?? notCompared.length === 0);
  });
  return tools ? agree.includes(true) : !agree.includes(false);
}

export function isConfigured({ nameFrom, launch }: Pick<Identity, 'nameFrom' | 'launch'>): boolean {
  return launch?.source === 'config' && nameFrom !== 'guess';
}

/** A run calls `team_notes` `team-notes`, or `team-notes-2` if it has one already. */
function hasNameOf(guessed: Identity, { name }: Identity): boolean {
  if (guessed.nameFrom !== 'guess') return false;
  return [guessed.name, guessed.name.replace(/-\d$/, '')].includes(nameFor(name, []));
}

/** Undefined if either has no launch entry. */
function sharesTarget({ launch }: Identity, other: Identity): boolean | undefined {
  return launch && other.launch && isSameTarget(launch, other.launch);
}

/** Whether a name is among the tools of both. Undefined if those of either were not seen. */
function sharesTools(one: Identity, other: Identity): boolean | undefined {
  const [a, b] = [one, other].map(({ declarations }) =>
    declarations?.tools?.map((tool) => asString(tool?.name)),
  );
  if (!a || !b) return undefined;
  const names = new Set(a);
  return a.length + b.length === 0 || b.some((name) => names.has(name));
}

/** Whether it means one server wherever it is used. A local port serves one project after another. */
function isSameEverywhere(launch?: LaunchFacts): boolean {
  if (!launch) return false;
  const { command, args, url } = launch;
  if (command !== null) return !dependsOnFolder({ command, args });
  return url !== null && URL.canParse(url) && !isLoopback(new URL(url).hostname);
}
