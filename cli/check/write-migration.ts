import { specUrl } from '@/playground/analysis/explain/spec';
import {
  wordEvidence,
  type Migration,
  type MigrationItem,
} from '@/playground/analysis/migration/migration';
import { PROTOCOL_VERSION } from '@/playground/protocol/revisions';
import { addressOf } from '@/playground/trace/step-address';
import { defaultSite } from '../serve/parse-serve-options';

const HEADING = `What this server must change for ${PROTOCOL_VERSION}. None of it counts in the verdict.`;

/** A line for each change, so that what does count stays on the screen. */
export function summaryOfMigration(about: string, { items }: Migration): string {
  return [
    about + HEADING,
    ...items.map(headOf),
    'Add --migration for the evidence, how to make each change, and what traffic cannot show.',
  ].join('\n  ');
}

/** `about` names the server, where there are several. */
export function paragraphsOnMigration(
  about: string,
  { items, unseen }: Migration,
  hasSteps: boolean,
): string[] {
  return [
    `${about}${HEADING}\nTo open the links to runs, first start \`building-with-mcp\` with no arguments.`,
    ...items.map((item) => paragraphOnItem(item, hasSteps)),
    ['This traffic cannot show:', ...unseen.map((sentence) => `- ${sentence}`)].join('\n  '),
  ];
}

function headOf({ id, status, title, isUsed }: MigrationItem): string {
  return `${status.toUpperCase()}  ${title}  (${id}${isUsed ? '' : ', declared but not seen in use'})`;
}

function paragraphOnItem(item: MigrationItem, hasSteps: boolean): string {
  const { evidence, change, shows, run } = item;
  return [
    headOf(item),
    ...evidence.map(
      (each) => `Seen${hasSteps ? ` at step ${each.position + 1}` : ''}: ${wordEvidence(each)}`,
    ),
    `To change it: ${change}`,
    `${shows}: ${defaultSite}${addressOf(run)}`,
  ].join('\n  ');
}

export function migrationAsJson({ server, items }: Migration): object[] {
  return items.map(({ id, status, isUsed, evidence, change, run, spec }) => ({
    id,
    evidence: evidence.map(wordEvidence).join(' '),
    change,
    server,
    status,
    used: isUsed,
    steps: evidence.map(({ position }) => position + 1),
    link: defaultSite + addressOf(run),
    spec: specUrl(spec),
  }));
}
