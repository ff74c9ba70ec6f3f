import { MASKED } from '../mask';
import type { ReviewedServer } from '../review-servers';
import { compareDeclarations } from './compare-declarations';
import { compareLaunch } from './compare-launch';
import type { Comparison, FieldChange } from './differences';
import { FEW_WORDS, ONE_ARGUMENT, reconcile } from './masked-text';
import type { RecordEntry } from './record';

/** A server under review, or another entry. */
export type Comparable = Partial<
  Pick<ReviewedServer, 'launch' | 'guessedSecretsIn' | 'declarations' | 'gaps'>
> &
  Pick<RecordEntry, 'hasOldMasks'>;

/** Exactly how a server differs from what was decided on. */
export function compare(entry: Comparable, server: Comparable): Comparison {
  const parts = [
    compareLaunch(entry.launch, server.launch),
    ...compareDeclarations(entry.declarations, server.declarations, server.gaps),
  ];
  const changes = parts.flatMap((part) => part.changes);
  const notCompared = parts.flatMap((part) => part.notCompared);
  const remarks = parts.flatMap((part) => part.remarks ?? []);
  const said = remarks.length > 0 && { remarks };
  if (entry.launch && !notCompared.includes('launch entry'))
    notCompared.push(
      ...(server.guessedSecretsIn ?? []).map((part) => `possible secrets in ${part}`),
    );
  if (!entry.hasOldMasks) return { changes, notCompared, ...said };

  const pinned = [entry, server].map(({ launch, declarations }) => {
    return [launch?.command, launch?.args, launch?.url, launch?.cwd, declarations];
  });
  if (JSON.stringify(pinned).includes(MASKED)) notCompared.push('masked text');
  return { changes: changes.flatMap(beyondMasks), notCompared, ...said };
}

/** What is left of a change, once text that only one side masks counts as the same. */
function beyondMasks(change: FieldChange): FieldChange[] {
  const { place, before, after } = change;
  // Version 1 kept no such values, so a later decision pinned these.
  const isNewKind = /^(?:env|header|default|setting) /.test(place);
  if (before === undefined || after === undefined || isNewKind) return [change];
  const reconciled = reconcile(before, after, place === 'command' ? ONE_ARGUMENT : FEW_WORDS);
  return reconciled === after ? [] : [{ place, before: reconciled, after }];
}
