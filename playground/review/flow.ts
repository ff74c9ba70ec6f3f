import { REVIEW_EXTENSIONS } from './extensions';
import type { Mask } from './mask';
import { containerOf, packagesOf } from './reading/commands';
import type { ParsedServer } from './reading/read-setup';
import { anyOf, powersOf, wordsOf, type ParsedTool } from './reading/read-tool';

export const LEGS = ['private', 'untrusted', 'outlet'] as const;
export type Leg = (typeof LEGS)[number];

export const LEG_TITLES: Record<Leg, string> = {
  private: 'Private data',
  untrusted: 'Untrusted content',
  outlet: 'A way out',
};

/** One server's part in one leg of the flow. */
interface FlowRole {
  server: string;
  /** The tools that give it that part, or the word in its name that suggests it. */
  through: string[];
  /** Its tools have not been seen, so this goes by its name. */
  isGuess: boolean;
}

export type DataFlow = Record<Leg, FlowRole[]>;

const isPrivate = anyOf(`private personal confidential secret credential password inbox mail email
  messages sms slack calendar contact note document memory memories knowledge database sql customer
  invoice payroll salary patient repository repositories drive history diary journal`);
const isUntrusted =
  anyOf(`web webpage website internet inbox mail email messages sms slack issue comment ticket
  review feed rss news tweet post forum discussion`);
const isPublished = anyOf('issue comment gist post tweet email mail webhook pull');

/** What servers of these names usually do. */
const BY_NAME: Record<Leg, (word: string) => boolean> = {
  private:
    anyOf(`filesystem file memory note obsidian notion drive gdrive calendar postgres postgresql
    sqlite mysql database git github gitlab slack gmail mail email jira linear shell terminal`),
  untrusted:
    anyOf(`fetch web browser playwright puppeteer search firecrawl feed rss news ticket github
    gitlab slack gmail mail email jira linear shell terminal`),
  outlet: anyOf(`fetch browser playwright puppeteer firecrawl webhook github gitlab slack gmail mail
    email shell terminal`),
};

/** Which servers read private data, which bring in strangers' text, and which can send data out. */
export function flowOf(servers: readonly ParsedServer[], mask: Mask): DataFlow {
  const flow: DataFlow = { private: [], untrusted: [], outlet: [] };
  for (const server of servers.filter(({ launch }) => !launch.isDisabled)) {
    const isGuess = server.subject.tools === undefined;
    const tools = server.tools.map((tool) => ({ name: mask.hide(tool.name), legs: legsOf(tool) }));
    const outlets = REVIEW_EXTENSIONS.flatMap((each) => each.outlets?.(server.subject) ?? []);
    for (const name of mask.hide(outlets))
      tools.push({ name, legs: { private: false, untrusted: false, outlet: true } });
    for (const leg of LEGS) {
      const through = isGuess
        ? namesOf(server).filter(BY_NAME[leg]).slice(0, 1)
        : [...new Set(tools.filter(({ legs }) => legs[leg]).map(({ name }) => name))];
      if (through.length > 0) flow[leg].push({ server: server.label, through, isGuess });
    }
  }
  return flow;
}

/** Whether all three legs are there, and if so whether any rests on a name alone. */
export function pathIn(flow: DataFlow): 'broken' | 'guessed' | 'seen' {
  if (LEGS.some((leg) => flow[leg].length === 0)) return 'broken';
  return LEGS.every((leg) => flow[leg].some(({ isGuess }) => !isGuess)) ? 'seen' : 'guessed';
}

export function describeRole({ through, isGuess }: FlowRole): string {
  if (isGuess) return 'a guess from its name';
  const more = through.length > 3 ? ` and ${through.length - 3} more` : '';
  return through.slice(0, 3).join(', ') + more;
}

function legsOf(tool: ParsedTool): Record<Leg, boolean> {
  const powers = new Set(powersOf(tool));
  const [runs, fetches] = [powers.has('commands'), powers.has('network')];
  const words = [...tool.words, ...wordsOf(tool.summary)];
  const reads =
    tool.effect === 'reads' ||
    (tool.effect === 'runs' && !runs) ||
    (tool.effect === undefined && tool.annotations?.readOnlyHint === true);
  // `openWorldHint: false` proves nothing, but one word in a summary is too little to overrule it.
  const isClosed = tool.annotations?.openWorldHint === false;
  const isOwn = powers.has('files') || powers.has('environment') || words.some(isPrivate);
  const isPublic = words.includes('public') || fetches;

  return {
    private: runs || (reads && isOwn && !isPublic),
    untrusted:
      runs || fetches || (reads && (isClosed ? tool.words.slice(-1) : words).some(isUntrusted)),
    outlet:
      runs ||
      fetches ||
      tool.effect === 'sends' ||
      (tool.effect === 'writes' && tool.words.some(isPublished)),
  };
}

function namesOf({ label, commands }: ParsedServer): string[] {
  const packages = commands.flatMap(packagesOf).map(({ spec }) => spec);
  const images = commands.map((command) => containerOf(command)?.image ?? '');
  const programs = commands.map(({ program }) => program);
  // What stands before the last slash is a registry or a publisher.
  const names = [...packages, ...images, ...programs].map((name) => name.split('/').at(-1) ?? '');
  return [label, ...names].flatMap(wordsOf);
}
