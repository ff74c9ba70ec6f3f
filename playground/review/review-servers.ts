import { EXTENSIONS } from '../protocol/extensions';
import { describeLaunch } from './describe-launch';
import { fromExtensions, REVIEW_EXTENSIONS } from './extensions';
import type { ServedText } from './extensions/extension';
import {
  bySeverity,
  SEVERITIES,
  type Evidence,
  type FindingKind,
  type RawEvidence,
  type ReviewFinding,
} from './finding';
import { flowOf, type DataFlow } from './flow';
import { KINDS, LAUNCH_KINDS } from './kinds';
import { threeWayFlow } from './kinds/other-servers';
import { launchValues, Mask, type LaunchValue } from './mask';
import { readSetup, type ParsedServer } from './reading/read-setup';
import { POWERS, powersOf, type Power } from './reading/read-tool';
import { coreOf, fingerprintOf, type Pinned } from './record/pins';
import type { LaunchFacts } from './record/record';
import { spellOutLine } from './spell-out';
import { unreadList, type NameSource, type Subject } from './subject';

const MOST_EVIDENCE = 12;
const LIST = new Intl.ListFormat('en-GB');

export interface ReviewedServer {
  name: string;
  nameFrom: NameSource;
  folder?: string;
  /** Unique in a review: the name, with a number if an earlier server has the same. */
  label: string;
  launch?: LaunchFacts;
  /** The parts of it where a value is masked that may be an ordinary setting. */
  guessedSecretsIn: LaunchValue['part'][];
  isDisabled: boolean;
  /** Absent, like the fingerprint, if none were seen. */
  declarations?: Pinned;
  fingerprint?: string;
  /** Text for the model that is checked, and pinned only by its digest. */
  guidance: ServedText[];
  powers: Power[];
  /** What was not seen of this server. */
  gaps: string[];
  /** Some of those gaps are in what was looked for, and not only in what this input never has. */
  isPartlyRead: boolean;
}

/** Plain data, with no secret in it. Evidence is spelt out; other text from outside is not. */
export interface Review {
  servers: ReviewedServer[];
  /** The most severe come first. */
  findings: ReviewFinding[];
  flow: DataFlow;
}

/**
 * Reviews the servers that one host would have. It starts nothing and calls nothing.
 *
 * @example reviewServers([{ name: 'notes', launch: { command: 'npx', args: ['notes'] }, tools }])
 */
export function reviewServers(subjects: readonly Subject[]): Review {
  const mask = Mask.of(subjects);
  const setup = readSetup(subjects, mask);
  const flow = flowOf(setup.servers, mask);
  const findings = [
    ...findingOf(threeWayFlow, threeWayFlow.find(flow), mask),
    ...setup.servers.flatMap((server) =>
      KINDS.flatMap((kind) => {
        const itsMask = LAUNCH_KINDS.includes(kind) ? server.launchMask : mask;
        return findingOf(kind, kind.find(server, setup), itsMask, server.label);
      }),
    ),
  ];
  return {
    servers: setup.servers.map((server) => describe(server, mask)),
    findings: bySeverity(findings),
    flow,
  };
}

function findingOf(
  kind: Omit<FindingKind, 'find'>,
  found: RawEvidence[],
  mask: Mask,
  server?: string,
): ReviewFinding[] {
  const { id, title, why, advice } = kind;
  // The worst come first, so that a flood of small ones cannot push them out.
  const sorted = SEVERITIES.flatMap((level) =>
    found.filter(({ severity = kind.severity }) => severity === level),
  );
  const [worst] = sorted;
  if (!worst) return [];
  const evidence = sorted.slice(0, MOST_EVIDENCE).map((raw) => evidenceOf(raw, mask));
  const [severity, omitted] = [worst.severity ?? kind.severity, found.length - evidence.length];
  return [{ kind: id, severity, server, title, why, advice, evidence, omitted }];
}

function describe({ label, subject, tools, launchMask }: ParsedServer, mask: Mask): ReviewedServer {
  const { extensions, withoutExtensions } = subject;
  const pinned: Pinned = {
    ...mask.hide(coreOf(subject)),
    ...mask.hide(fromExtensions((extension) => extension.pin(subject))),
    ...(extensions && { extensions }),
    ...(withoutExtensions && { withoutExtensions: mask.hide(coreOf(withoutExtensions)) }),
  };
  const unread = [
    ...(subject.gaps ?? []),
    ...REVIEW_EXTENSIONS.flatMap((each) => each.gaps(subject)),
  ];
  const isSeen = Object.values(pinned).some((part) => part !== undefined);
  // A fingerprint of the rest would pass for one of a server with no tools.
  const isCut = !subject.tools && subject.gaps?.includes(unreadList('tools'));
  const declarations = isSeen && !isCut ? pinned : undefined;
  const guessed = launchValues(subject.launch).filter(({ secrets }) =>
    secrets.some(({ isGuess }) => isGuess),
  );
  const powers = new Set(tools.flatMap(powersOf));
  return {
    name: launchMask.hide(subject.name),
    nameFrom: subject.nameFrom ?? 'config',
    folder: launchMask.hide(subject.folder),
    label,
    launch: describeLaunch(subject, launchMask),
    guessedSecretsIn: [...new Set(guessed.map(({ part }) => part))],
    isDisabled: subject.launch?.isDisabled ?? false,
    declarations,
    fingerprint: declarations && fingerprintOf(declarations),
    guidance: mask.hide(REVIEW_EXTENSIONS.flatMap((each) => each.guidance?.(subject) ?? [])),
    powers: POWERS.filter((power) => powers.has(power)),
    gaps: [...mask.hide(unread), ...unseenOf(subject), ...otherClientsOf(subject)],
    isPartlyRead: unread.length > 0,
  };
}

function unseenOf({ launch, tools, instructions }: Subject): string[] {
  const unseen = Object.entries({ 'launch entry': launch, tools, instructions })
    .filter(([, part]) => part === undefined)
    .map(([name]) => name);
  return unseen.length > 0 ? [`Not seen, and so not checked: its ${LIST.format(unseen)}.`] : [];
}

function otherClientsOf({ extensions, withoutExtensions, nameFrom }: Subject): string[] {
  if (!extensions || withoutExtensions || nameFrom === 'sample') return [];
  const titles = LIST.format(extensions.map((name) => EXTENSIONS[name].title));
  return [
    `This is what it declares to a client with ${titles}. It may declare other things to one without.`,
  ];
}

const CONTEXT = 120;
const LONGEST = 4_000;

/** Makes evidence fit to show. Text is masked before it is cut, so no half of a secret is left. */
function evidenceOf({ place, text, span, remark }: RawEvidence, mask: Mask): Evidence {
  let [start, end] = span ?? [0, text.length];
  for (const secret of mask.spansIn(text)) {
    if (secret.start < start && start < secret.end) start = secret.start;
    if (secret.start < end && end < secret.end) end = secret.end;
  }
  // Spelling out hidden text may bring a secret to light.
  const show = (part: string): string => mask.hide(spellOutLine(mask.hide(part)));
  return {
    place: head(show(place), 300),
    before: tail(show(text.slice(0, start)), CONTEXT),
    quote: head(show(text.slice(start, end)), LONGEST),
    after: head(show(text.slice(end)), 2 * CONTEXT),
    remark: remark && head(show(remark), 300),
  };
}

function head(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length).toWellFormed()}…` : text;
}

function tail(text: string, length: number): string {
  return text.length > length ? `…${text.slice(-length).toWellFormed()}` : text;
}
