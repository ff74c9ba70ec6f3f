import { REVIEW_EXTENSIONS } from '../extensions';
import { morePages, nounOf, unreadList, WITHOUT_EXTENSIONS } from '../subject';
import { differences, listChanges, type Comparison, type FieldChange } from './differences';
import { PINNED_LISTS, type Pinned } from './pins';

export const PLAIN_DECLARATIONS = 'declarations to a client without extensions';

const OTHER_CLIENT =
  'That decision was made on what it declared to a client with other extensions, so it may have had some of this all along.';

/** How what a server declares differs from what was pinned, part by part. */
export function compareDeclarations(
  then: Pinned = {},
  now: Pinned = {},
  gaps: readonly string[] = [],
): Comparison[] {
  return [
    compareForEachClient(then, now, gaps),
    ...REVIEW_EXTENSIONS.map((extension) => extension.compare(then, now, gaps)),
  ];
}

/** A server may declare one thing to a client with extensions, and another to a client without. */
function compareForEachClient(then: Pinned, now: Pinned, gaps: readonly string[]): Comparison {
  const main = compareCore(then, now, gaps);
  if (then.withoutExtensions && !now.extensions) {
    // The decision covered both, and a log or a list need not say which of them it has.
    const other = compareCore(then.withoutExtensions, now, gaps);
    return other.changes.length < main.changes.length ? other : main;
  }

  const plain =
    now.withoutExtensions && compareCore(then.withoutExtensions ?? then, now.withoutExtensions, []);
  const onlyWith = without(main.changes, plain?.changes);
  const onlyWithout = without(plain?.changes, main.changes);
  const isOtherClient =
    (onlyWith.length > 0 &&
      then.tools !== undefined &&
      String(then.extensions) !== String(now.extensions)) ||
    (onlyWithout.length > 0 && then.extensions !== undefined && !then.withoutExtensions);
  const isPlainUnseen = plain ? plain.notCompared.length > 0 : then.withoutExtensions !== undefined;
  return {
    changes: [
      ...main.changes,
      ...onlyWithout.map((change) => ({ ...change, place: change.place + WITHOUT_EXTENSIONS })),
    ],
    notCompared: [...main.notCompared, ...(isPlainUnseen ? [PLAIN_DECLARATIONS] : [])],
    remarks: isOtherClient ? [OTHER_CLIENT] : [],
  };
}

function without(changes: FieldChange[] = [], others: FieldChange[] = []): FieldChange[] {
  const known = new Set(others.map((change) => JSON.stringify(change)));
  return changes.filter((change) => !known.has(JSON.stringify(change)));
}

function compareCore(then: Pinned, now: Pinned, gaps: readonly string[]): Comparison {
  const part = (name: string, changes: FieldChange[] | undefined, isWhole = true): Comparison => ({
    // What is not on the pages that were seen may be on another.
    changes: (changes ?? []).filter(({ after }) => isWhole || after !== undefined),
    notCompared: changes && isWhole ? [] : [name],
  });
  const parts = [
    part('instructions', instructionChanges(then.instructions, now.instructions)),
    ...PINNED_LISTS.map((list) => {
      const [old = [], current] = [then[list], now[list]];
      const unseen = old.length > 0 ? undefined : [];
      const changes = current ? listChanges(nounOf(list), old, current) : unseen;
      const isPartial = [morePages(list), unreadList(list)].some((gap) => gaps.includes(gap));
      return part(`${nounOf(list)}s`, changes, !isPartial);
    }),
  ];
  return {
    changes: parts.flatMap(({ changes }) => changes),
    notCompared: parts.flatMap(({ notCompared }) => notCompared),
  };
}

function instructionChanges(then = '', now: string | undefined): FieldChange[] | undefined {
  if (now === undefined) return then ? undefined : [];
  return differences('instructions', then || undefined, now || undefined);
}
