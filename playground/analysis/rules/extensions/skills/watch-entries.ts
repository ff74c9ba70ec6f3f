import { ERROR } from '../../../../protocol/error-codes';
import { since } from '../../../../protocol/revisions';
import { asList, asString } from '../../../../protocol/sent';
import { isMasked } from '../../../../secrets/labels';
import {
  fingerprintOf,
  folderOf,
  keyOf,
  MAIN_FILE,
  pathIn,
  type SkillEntry,
} from '../../../explain/extensions/skills/skill-entry';
import { contentsOf, verifyFile } from '../../../explain/extensions/skills/verify-file';
import { code } from '../../../explain/phrasing';
import { findingsFor, type UnplacedFinding } from '../../judge';
import { isRefusedWithReason } from '../../reading/refusal-reasons';
import { holdsIn, type Rule } from '../../rule';
import type { Answer } from '../../watch/observation';
import { cursorOf } from '../../watch/offer';
import { firstOf } from '../../wording';
import type { Watch } from '..';
import { wellFormedEntries } from './message-rules';

const revisions = since('2026-07-28');

const fileMatches: Rule = {
  id: 'skill-file-matches',
  level: 'MUST',
  demand: 'Each file that an entry lists is served, with the size and the digest that it lists.',
  mend: 'Work both out from the very bytes that you serve, and again whenever the file changes.',
  spec: 'extension/skills#integrity-and-verification',
  revisions,
};
const frontMatterMatches: Rule = {
  id: 'skill-front-matter-matches',
  level: 'MUST',
  demand: 'An entry’s `frontmatter` is the same as the front matter of its `SKILL.md`.',
  mend: 'Parse the YAML at the top of the file, and send every field of it unchanged.',
  spec: 'extension/skills#frontmatter',
  revisions,
};
const listedIsServed: Rule = {
  id: 'listed-skill-served',
  level: 'MUST',
  demand: '`skills/get` answers for every skill that the server lists.',
  mend: 'Answer both methods from the same set of skills.',
  spec: 'extension/skills#getting-a-skill',
  revisions,
};
const namesUnique: Rule = {
  id: 'skill-names-unique',
  level: 'SHOULD',
  demand: 'No two skills in a list have the same name.',
  mend: 'Rename one, and its folder with it.',
  spec: 'extension/skills#names',
  revisions,
};
const isMarkdown: Rule = {
  id: 'skill-is-markdown',
  level: 'SHOULD',
  demand: 'A `SKILL.md` has the type `text/markdown`.',
  mend: 'Set its `mimeType` to `text/markdown`.',
  spec: 'extension/skills#resource-metadata',
  revisions,
};
const childrenOnly: Rule = {
  id: 'directory-lists-children',
  level: 'MUST',
  demand: 'The listing of a skill’s folder has only what is directly in it.',
  mend: 'List a folder within it as one resource of the type `inode/directory`.',
  spec: 'extension/skills#reading-directories',
  revisions,
};

/** The rules that need the entries which the server gave earlier. */
export const WATCHED_RULES = [
  fileMatches,
  frontMatterMatches,
  listedIsServed,
  namesUnique,
  isMarkdown,
  childrenOnly,
];

interface Breach {
  rule: Rule;
  message: string;
  isForged: boolean;
}

/** What is at odds with an entry. It is a breach only if the skill turns out not to have changed. */
interface Suspicion extends Breach {
  /** The `order` of the first call that was made after it. */
  since: number;
}

export function createWatch(): Watch {
  let entries = new Entries();
  return (event, _, seen) => {
    const isReplaced =
      event.type === 'connect' || (event.type === 'change' && event.what === 'reroute');
    if (isReplaced) entries = new Entries();
    const answer = seen?.answer;
    if (!answer || !holdsIn(fileMatches, answer.revisions) || answer.call.isAmbiguous) return [];
    return findingsOf(entries.note(answer), answer);
  };
}

/** One finding for each rule, however many skills a message breaks it with. */
function findingsOf(breaches: readonly Breach[], answer: Answer): UnplacedFinding[] {
  return WATCHED_RULES.flatMap((rule) => {
    const own = breaches.filter((breach) => breach.rule === rule);
    return findingsFor(rule, firstOf(own.map(({ message }) => message)), {
      by: 'server',
      isForged: own.every(({ isForged }) => isForged),
      revisions: answer.revisions,
    });
  });
}

interface Known {
  entry: SkillEntry;
  isForged: boolean;
  /** By the URI that was asked for. */
  suspicions: Map<string, Suspicion>;
}

class Entries {
  readonly #skills = new Map<string, Known>();
  /** For each file, the skills that have listed it. One that is nested shares its files. */
  readonly #owners = new Map<string, Set<string>>();
  /** The names in the list so far, and the cursor that goes on from there. */
  #listing: { names: Set<string>; next?: unknown } = { names: new Set() };

  note(answer: Answer): Breach[] {
    const { call, isComplete } = answer;
    const uri = asString(call.params?.uri) ?? '';
    const isMissing = answer.code === ERROR.invalidParams && !isRefusedWithReason(answer);
    if (!isComplete && !isMissing) return [];

    if (call.method === 'resources/read') return this.#noteRead(uri, answer);
    if (call.method === 'skills/get' && isMissing) {
      const message = `The server lists ${code(uri)}, yet \`skills/get\` said that it has no such skill.`;
      this.#suspect(this.#skills.get(keyOf(uri)), 'entry', listedIsServed, message, answer);
    }
    if (isMissing) return [];
    if (call.method === 'resources/directory/read') return this.#nonChildrenIn(uri, answer);
    const entries = wellFormedEntries(answer);
    return [
      ...entries.flatMap((entry) => this.#noteEntry(entry, answer)),
      ...(call.method === 'skills/list' ? this.#twinsIn(entries, answer) : []),
    ];
  }

  #noteEntry(entry: SkillEntry, { call, event }: Answer): Breach[] {
    const key = keyOf(entry.uri);
    const earlier = this.#skills.get(key);
    const isSame = earlier !== undefined && fingerprintOf(earlier.entry) === fingerprintOf(entry);
    const suspicions = isSame ? [...earlier.suspicions] : [];
    const isForged = event.forged === true;
    // An entry that was asked for sooner may be from before a change.
    const open = suspicions.filter(([, { since }]) => call.order < since);
    this.#skills.set(key, { entry, isForged, suspicions: new Map(open) });
    for (const { uri } of entry.isDynamic ? [entry] : entry.files)
      this.#owners.set(keyOf(uri), (this.#owners.get(keyOf(uri)) ?? new Set<string>()).add(key));

    return suspicions.flatMap(([, suspicion]) =>
      call.order < suspicion.since
        ? []
        : {
            rule: suspicion.rule,
            message: `${suspicion.message} The entry is still the same, so it was not out of date.`,
            isForged: isForged || suspicion.isForged,
          },
    );
  }

  #noteRead(uri: string, answer: Answer): Breach[] {
    const owners = [...(this.#owners.get(keyOf(uri)) ?? [])];
    return owners.flatMap((key) => {
      const known = this.#skills.get(key);
      if (!known) return [];
      const { entry } = known;
      const { mismatch, isInDoubt } = verifyFile(entry, uri, answer.result);
      const type = asString(contentsOf(uri, answer.result)?.mimeType) ?? 'text/markdown';
      const breaches =
        pathIn(entry.uri, uri) === MAIN_FILE && !/^text\/markdown\s*(?:;|$)/i.test(type)
          ? [breach(isMarkdown, `${code(uri)} has the type ${code(type)}.`, answer)]
          : [];
      if (!mismatch || isInDoubt || mismatch.in === 'listing') return breaches;

      const message = answer.result
        ? `${code(uri)} does not match its entry. ${mismatch.message}`
        : `${code(uri)} is in an entry, yet the server said that it has no such resource.`;
      const rule = mismatch.in === 'frontmatter' ? frontMatterMatches : fileMatches;
      // The digest has matched, so this is the very file that the entry was written for.
      if (rule === frontMatterMatches && !entry.isDynamic)
        return [...breaches, breach(rule, message, answer, known)];
      this.#suspect(known, keyOf(uri), rule, message, answer);
      return breaches;
    });
  }

  #suspect(
    known: Known | undefined,
    about: string,
    rule: Rule,
    message: string,
    answer: Answer,
  ): void {
    const since = answer.view.calls.count;
    known?.suspicions.set(about, { ...breach(rule, message, answer, known), since });
  }

  #twinsIn(entries: readonly SkillEntry[], answer: Answer): Breach[] {
    const cursor = cursorOf(answer.call);
    const goesOn = cursor !== undefined && cursor === this.#listing.next;
    const names = goesOn ? this.#listing.names : new Set<string>();
    this.#listing = { names, next: answer.result?.nextCursor };
    return entries.flatMap(({ name }) => {
      const isTwin = names.has(name);
      names.add(name);
      return isTwin ? breach(namesUnique, `Two skills are named ${code(name)}.`, answer) : [];
    });
  }

  /** Outside a skill, a server may name a folder's children as it likes. */
  #nonChildrenIn(folder: string, answer: Answer): Breach[] {
    const isOfSkill = [...this.#skills.values()].some(
      ({ entry }) => folderOf(entry.uri) === folder || pathIn(entry.uri, folder) !== undefined,
    );
    return asList(isOfSkill ? answer.result?.resources : undefined).flatMap((child) => {
      const uri = asString(child?.uri);
      if (uri === undefined || isMasked(uri)) return [];
      if (keyOf(uri).replace(/\/[^/]+\/?$/, '') === keyOf(folder)) return [];
      return breach(childrenOnly, `${code(uri)} is not directly in ${code(folder)}.`, answer);
    });
  }
}

function breach(rule: Rule, message: string, { event }: Answer, known?: Known): Breach {
  return { rule, message, isForged: event.forged === true || known?.isForged === true };
}
