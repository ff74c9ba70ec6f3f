import { ERROR } from '../../../../protocol/error-codes';
import { DIRECTORY_READ, skills } from '../../../../protocol/extensions/skills';
import { pick } from '../../../../protocol/json';
import { isOpening } from '../../../../protocol/methods';
import { since } from '../../../../protocol/revisions';
import { asString, type SentCapabilities } from '../../../../protocol/sent';
import { isMasked } from '../../../../secrets/labels';
import * as z from 'zod';
import {
  entriesIn,
  folderOf,
  keyOf,
  readEntry,
  type SkillEntry,
} from '../../../explain/extensions/skills/skill-entry';
import { code } from '../../../explain/phrasing';
import { isMadeUp } from '../../reading/made-up';
import { isRefusedWithReason, outcomeOf } from '../../reading/refusal-reasons';
import type { Rule } from '../../rule';
import { issuesOf } from '../../shape/combinators';
import { wordIssue } from '../../shape/word-issue';
import type { Answer } from '../../watch/observation';
import { firstOf } from '../../wording';
import { filesProblem, frontMatterProblem, limitProblem, uriProblem } from './entry-problems';
import { ENTRY, SETTINGS, SHAPES } from './shapes';

const revisions = since('2026-07-28');
const DECLARATION = z.object({
  capabilities: z.object({ extensions: z.object({ [skills.id]: SETTINGS }) }),
});

/** The rules that one message settles, with what its sender knew. */
export const MESSAGE_RULES: Rule[] = [
  {
    id: 'skills-need-resources',
    level: 'MUST',
    demand: 'A server that declares skills also declares `resources`.',
    mend: 'Add `resources` to its capabilities. A skill’s files are read with `resources/read`.',
    spec: 'extension/skills#capability-negotiation',
    revisions,
    onComplete: ({ call, result }) =>
      isOpening(call.method) &&
      settingsIn(result?.capabilities) !== undefined &&
      result?.capabilities?.resources === undefined
        ? 'The server declares skills, but not `resources`.'
        : undefined,
  },
  {
    id: 'skill-methods-served',
    level: 'MUST',
    demand:
      'A server that declares skills answers `skills/list` and `skills/get`, and with `directoryRead` also `resources/directory/read`.',
    mend: 'Answer the method, even with an empty list, or take the declaration out.',
    spec: 'extension/skills#capability-negotiation',
    revisions,
    onAnswer: ({ call, view, code: errorCode }) =>
      errorCode === ERROR.methodNotFound && promises(view.offer.capabilities, call.method)
        ? `The server declared what ${code(call.method)} needs, but it got “method not found”.`
        : undefined,
  },
  {
    id: 'directory-read-declared',
    level: 'MUST',
    demand: 'A client lists a folder only on a server that declares `directoryRead`.',
    mend: 'Look at the server’s settings first. A skill’s entry already lists its files.',
    spec: 'extension/skills#capability-negotiation',
    revisions,
    onRequest: ({ method }, { offer: { capabilities } }) =>
      method === DIRECTORY_READ && capabilities !== undefined && !promises(capabilities, method)
        ? `The client sent ${code(method)}, but the server did not declare \`directoryRead\`.`
        : undefined,
  },
  {
    id: 'skill-message-shape',
    level: 'MUST',
    demand: 'A message about skills has the fields and types that the extension gives it.',
    mend: 'Compare the field with its type in the extension’s specification, and add or correct it.',
    spec: 'extension/skills#skill-entries',
    revisions,
    onRequest({ method, message }) {
      const shape = SHAPES.get(method)?.params;
      return shape && misfit(z.object({ params: shape }), message);
    },
    onComplete({ call, event, result }) {
      const declares = isOpening(call.method) && settingsIn(result?.capabilities) !== undefined;
      const shape = declares ? DECLARATION : SHAPES.get(call.method)?.result;
      return shape && misfit(z.object({ result: shape }), event.message);
    },
  },
  {
    id: 'skill-front-matter-valid',
    level: 'MUST',
    demand: 'A skill’s front matter keeps to the Agent Skills format.',
    mend: 'Use a name such as `book-travel`, and a description of at most 1,024 characters. Quote each value under `metadata`.',
    spec: 'extension/skills#skill-format',
    revisions,
    onComplete: ofEachEntry(frontMatterProblem),
  },
  {
    id: 'skill-uri-ends-in-name',
    level: 'MUST',
    demand: 'A skill’s URI ends in its name and `/SKILL.md`.',
    mend: 'Give the folder the same name as the front matter has.',
    spec: 'extension/skills#resource-mapping',
    revisions,
    onComplete: ofEachEntry(uriProblem),
  },
  {
    id: 'skill-files-listed',
    level: 'MUST',
    demand: 'An entry lists its `SKILL.md`, each file once, and none from outside its folder.',
    mend: 'List exactly the files under the skill’s folder. Copy in any that it shares with another.',
    spec: 'extension/skills#resources',
    revisions,
    onComplete: ofEachEntry(filesProblem),
  },
  {
    id: 'skill-within-limits',
    level: 'SHOULD',
    demand: 'A skill has at most 512 files, of 16 MiB in all.',
    mend: 'Split it, or serve the bulk as ordinary resources. No host has to load a larger one.',
    spec: 'extension/skills#limits',
    revisions,
    onComplete: ofEachEntry(limitProblem),
  },
  {
    id: 'skill-asked-by-uri',
    level: 'MUST',
    demand: '`skills/get` names a skill by the URI of its `SKILL.md`.',
    mend: 'Send the entry’s `uri`, and not the skill’s name or its folder.',
    spec: 'extension/skills#getting-a-skill',
    revisions,
    onRequest({ method, params }) {
      const uri = method === 'skills/get' ? asString(params?.uri) : undefined;
      if (uri === undefined || folderOf(uri) !== undefined || isMasked(uri)) return undefined;
      return `${code(uri)} is not the URI of a \`SKILL.md\`.`;
    },
  },
  {
    id: 'unknown-skill-refused',
    level: 'MUST',
    demand: '`skills/get` gives the skill that was asked for, or else the error -32602.',
    mend: 'Look the skill up by its whole URI, and return -32602 if there is none.',
    spec: 'extension/skills#getting-a-skill',
    revisions,
    onOutcome(answer) {
      const uri = uriToRefuse(answer, 'skills/get');
      if (uri === undefined) return undefined;
      if (isMadeUp(uri)) return `${code(uri)} is no skill, and it got ${outcomeOf(answer)}.`;
      const given = asString(pick(answer.result, 'skill', 'uri')) ?? uri;
      if (keyOf(given) === keyOf(uri) || isMasked(given) || isMasked(uri)) return undefined;
      return `The client asked for ${code(uri)}, and got the entry of ${code(given)}.`;
    },
  },
  {
    id: 'unknown-directory-refused',
    level: 'MUST',
    demand: 'A URI that is no folder gets the error -32602 from `resources/directory/read`.',
    mend: 'Return -32602. An empty `resources` means a folder that exists and has nothing in it.',
    spec: 'extension/skills#reading-directories',
    revisions,
    onOutcome(answer) {
      const uri = uriToRefuse(answer, DIRECTORY_READ);
      if (uri === undefined || (!isMadeUp(uri) && folderOf(uri) === undefined)) return undefined;
      return `${code(uri)} is not a folder, and it got ${outcomeOf(answer)}.`;
    },
  },
];

function settingsIn(capabilities: SentCapabilities): unknown {
  return pick(capabilities?.extensions, skills.id);
}

/** Whether a server with these capabilities has to answer this method of the extension. */
export function promises(capabilities: SentCapabilities, method: string | undefined): boolean {
  const settings = settingsIn(capabilities);
  if (method === DIRECTORY_READ) return pick(settings, 'directoryRead') === true;
  return SHAPES.has(method) && Boolean(settings);
}

function misfit(shape: z.ZodType, message: unknown): string | undefined {
  return firstOf(issuesOf(shape, message).map((issue) => wordIssue(issue, message)));
}

/** The entries of a result. One of the wrong shape is reported for that alone. */
export function wellFormedEntries({ call, result }: Answer): SkillEntry[] {
  const entries = entriesIn(call.method, result);
  return entries.filter((sent) => issuesOf(ENTRY, sent).length === 0).map(readEntry);
}

function ofEachEntry(problemOf: (entry: SkillEntry) => string | undefined): Rule['onComplete'] {
  return (answer) => firstOf(wellFormedEntries(answer).map(problemOf));
}

/** The URI that this method was asked about, unless the answer is already a proper refusal. */
function uriToRefuse(answer: Answer, method: string): string | undefined {
  const isRefused = answer.code === ERROR.invalidParams || isRefusedWithReason(answer);
  return answer.call.method === method && !isRefused
    ? asString(answer.call.params?.uri)
    : undefined;
}
