import type * as z from 'zod';
import { withoutFence } from '../../files/import/without-fence';
import { isNestedDeeperThan, parseJson, pick } from '../../protocol/json';
import { LIMITS } from '../../trace/limits';
import { quote } from '../config/config-document';
import { Mask } from '../mask';
import { ReviewError } from '../review-error';
import { UNNAMED, withoutNumber, type Subject } from '../subject';
import { withoutLabelNumbers } from './masked-text';
import { fingerprintOf } from './pins';
import { AnyVersion, NO_RECORD, type RecordEntry, type ReviewRecord } from './record';

/** Reads a record that was exported as JSON. Throws a `ReviewError` that names the cause. */
export function readRecord(text: string): ReviewRecord {
  const value = parseJson(withoutFence(text));
  if (value === undefined && text.includes(NO_RECORD.format))
    throw new ReviewError('The record is cut short, or is no longer valid JSON.');
  if (pick(value, 'format') !== NO_RECORD.format)
    throw new ReviewError(`It is not a review record: JSON whose format is ${NO_RECORD.format}.`);
  const version = pick(value, 'version');
  if (typeof version === 'number' && version > NO_RECORD.version)
    throw new ReviewError(`The record is of version ${version}, which needs a newer release.`);
  if (isNestedDeeperThan(value, LIMITS.messageDepth + 5))
    throw new ReviewError(`It is nested past the limit of ${LIMITS.messageDepth} levels.`);

  const { data, error } = AnyVersion.safeParse(value);
  if (!data)
    throw new ReviewError(`The record is damaged, at ${error.issues[0]?.path.join('.') ?? ''}.`);

  const names = new Set<string>();
  for (const { name, declarations, fingerprint } of data.servers) {
    if (names.has(name)) throw new ReviewError(`The record has ${quote(name)} twice.`);
    names.add(name);
    if (fingerprint !== (declarations && fingerprintOf(declarations))) {
      throw new ReviewError(
        `The declarations of ${quote(name)} do not match their fingerprint, so the record has been edited or damaged.`,
      );
    }
  }
  return upgradeRecord(data);
}

/**
 * Version 2 lacks only what is optional. Version 1 did not say who named a server, kept no values,
 * and missed some secrets.
 */
export function upgradeRecord(record: z.infer<typeof AnyVersion>): ReviewRecord {
  const { version } = NO_RECORD;
  if (record.version !== 1) return { ...record, version };
  const servers = record.servers.flatMap((entry) => {
    const { name, launch } = entry;
    const isGuess = launch ? launch.source === 'trace' : withoutNumber(name) === UNNAMED;
    return maskAgain([{ ...entry, nameFrom: isGuess ? 'guess' : 'config', hasOldMasks: true }]);
  });
  return { ...record, version, servers };
}

/** Hides the secrets that entries of version 1 have in clear: their own, and those of `subjects`. */
export function maskAgain(
  entries: readonly RecordEntry[],
  subjects: readonly Subject[] = [],
): readonly RecordEntry[] {
  const old = entries.filter(({ hasOldMasks }) => hasOldMasks);
  if (old.length === 0) return entries;
  const written = old.map(withoutLabelNumbers).map(({ name, launch }): Subject => {
    const { command, args, url } = launch ?? {};
    return { name, launch: { command: command ?? undefined, args, url: url ?? undefined } };
  });
  const mask = Mask.of([...subjects, ...written]);
  return entries.map((entry) => (entry.hasOldMasks ? masked(entry, mask) : entry));
}

function masked(entry: RecordEntry, mask: Mask): RecordEntry {
  const { launch, declarations: seen } = withoutLabelNumbers(entry);
  const hide = (text: string | null): string | null => text && mask.hideSetting(text);
  const declarations = mask.hide(seen);
  return {
    ...entry,
    notes: mask.hide(entry.notes),
    launch: launch && {
      ...launch,
      command: hide(launch.command),
      args: mask.hideArguments(launch.args),
      url: hide(launch.url),
    },
    declarations,
    fingerprint: declarations && fingerprintOf(declarations),
  };
}
