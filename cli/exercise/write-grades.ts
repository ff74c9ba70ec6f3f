import type { ExerciseData } from '@/lessons/read-exercise';
import { LinkError, writeLink } from '@/playground/files/share/link';
import type { Evidence, Verdict } from '@/playground/grading/check';
import { shorten } from '@/playground/protocol/shorten';
import { Trace } from '@/playground/trace/trace';
import { wireText } from '@/playground/trace/wire-text';
import { quoted } from '../printable';
import { defaultSite } from '../serve/parse-serve-options';

/** Characters of a message in the text. The JSON has all of it. */
const LONGEST_MESSAGE = 600;
const LINKS_NEED_THE_SITE =
  'Each link opens a failed check’s run at the message that failed it. First start `building-with-mcp` with no arguments.';

interface Grades {
  exercise: string;
  passed: boolean;
  checks: Grade[];
}

interface Grade extends Pick<Verdict, 'outcome' | 'reason'>, Place {
  id: string;
  title: string;
}

/** Where a check failed. */
interface Place {
  step?: number;
  /** What the message answered, without the `_meta` that every request has. */
  request?: string;
  message?: string;
  /** Opens the check's run in the playground, at that step. */
  link?: string;
}

export async function gradesOf(exercise: ExerciseData, verdicts: Verdict[]): Promise<Grades> {
  const checks = verdicts.map(async ({ check: id, outcome, reason, evidence }) => ({
    id,
    title: exercise.checks.find((check) => check.id === id)?.title ?? id,
    outcome,
    reason,
    ...(outcome === 'failed' && evidence && (await placeOf(evidence))),
  }));
  const passed = verdicts.every(({ outcome }) => outcome === 'passed');
  return { exercise: exercise.id, passed, checks: await Promise.all(checks) };
}

async function placeOf({ recording = [], position }: Evidence): Promise<Place> {
  const step = position + 1;
  const link = await writeLink({ events: [...recording], cursor: step }).then(
    (fragment) => `${defaultSite}/playground/#${fragment}`,
    (error: unknown) => {
      // A run may be too long for a link, and its verdict still stands.
      if (error instanceof LinkError) return undefined;
      throw error;
    },
  );
  const event = recording[position];
  if (event?.type !== 'wire') return { step, link };

  const sent = new Trace(recording).requestFor(event, position)?.event.message;
  const bare = sent ? { ...sent, params: { ...sent.params, _meta: undefined } } : undefined;
  const request = bare && JSON.stringify(bare);
  return { step, request, message: wireText(event).trimEnd(), link };
}

/** Links are long, so they come first, and the verdicts are what is left on the screen. */
export function gradesAsText({ title }: ExerciseData, { checks }: Grades): string {
  // One mistake often fails every check, and should not look like several.
  const isRepeat = (at: number): boolean => checks[at]?.reason === checks[at - 1]?.reason;
  const links = checks.flatMap(({ link }, at) => (link && !isRepeat(at) ? link : []));
  const passed = checks.filter(({ outcome }) => outcome === 'passed').length;

  function paragraphOn(grade: Grade, at: number): string {
    const { outcome, reason, step, request, message, link } = grade;
    const head = `${outcome.toUpperCase()}  ${grade.title}`;
    if (outcome === 'failed' && isRepeat(at)) return `${head}\n  For the same reason.`;
    const [first = '', ...printed] = reason.split('\n');
    const lines = [head, `  ${first}`, ...printed.map(quoted)];
    if (step === undefined) return lines.join('\n');

    const exchange = [request, message].flatMap((text) =>
      text ? quoted(shorten(text, LONGEST_MESSAGE)) : [],
    );
    const place = `At step ${step}${link ? ` of link ${links.indexOf(link) + 1}` : ''}`;
    return [...lines, `  ${place}${message ? ':' : '.'}`, ...exchange].join('\n');
  }

  return [
    ...(links.length > 0 ? [LINKS_NEED_THE_SITE] : []),
    ...links.map((link, at) => `Link ${at + 1}: ${link}`),
    ...checks.map(paragraphOn),
    `${title}: ${passed === checks.length ? 'all' : `${passed} of`} ${checks.length} checks passed.`,
  ].join('\n\n');
}
