import { count } from '@/playground/analysis/explain/phrasing';
import { loadAnalysisFor } from '@/playground/analysis/rules/extensions/load';
import { importTrace } from '@/playground/files/import/import-trace';
import { writeTraceFile } from '@/playground/files/share/trace-file';
import { countHidden, maskTrace, type MaskedTrace } from '@/playground/secrets/masked-trace';
import { messageOf } from '@/playground/trace/message-of';
import { CommandError } from '../command-error';
import { withoutSecrets } from '../printable';
import { readFlags, type Flags } from '../read-flags';
import { readFileAs } from '../read-text-file';
import { endProcesses, endProcessesOnExit } from '../targets/start-process';
import { writeFileSafely } from '../write-file-safely';
import { examine } from './examine';
import { CHECK_FLAGS, parseCheckOptions } from './parse-check-options';
import { hasFailed, reportOn, type Report } from './report';
import { asJson, asText } from './write-report';

/** Returns the exit code of a verdict, 0 or 1. Rejects if the check could not run or finish. */
export async function runCheck(args: string[]): Promise<number> {
  const flags = readFlags(args, CHECK_FLAGS, { operands: 1 });
  const report = await check(flags).catch((error: unknown) => {
    print({ ...reportOn(maskTrace([])), error: withoutSecrets(messageOf(error)) }, flags.values);
    throw error;
  });
  print(report, flags.values);
  if (report.error !== undefined) throw new CommandError(report.error);
  return hasFailed(report) ? 1 : 0;
}

async function check(flags: Flags<typeof CHECK_FLAGS>): Promise<Report> {
  const { trace: traceFile, strict: isStrict } = flags.values;
  const options = parseCheckOptions(flags);
  endProcessesOnExit();
  const { trace, remarks } =
    'file' in options
      ? await readTrace(options.file)
      : { trace: await examine(options).finally(endProcesses), remarks: [] };

  const unsaved = traceFile === undefined ? undefined : await save(traceFile, trace);
  const hasSteps = 'file' in options || (traceFile !== undefined && unsaved === undefined);
  const report = reportOn(trace, { isStrict, hasSteps, remarks });
  if (unsaved === undefined) return report;
  return { ...report, error: [report.error, unsaved].filter(Boolean).join('\n') };
}

async function readTrace(file: string): Promise<{ trace: MaskedTrace; remarks: string[] }> {
  const { events, remarks } = await readFileAs(file, importTrace);
  await loadAnalysisFor(events);
  const hidden = countHidden(events);
  const unjudged = `The file has ${count(hidden, 'masked value')}, whose true form could not be judged.`;
  return { trace: maskTrace(events), remarks: hidden > 0 ? [...remarks, unjudged] : remarks };
}

/** Returns why the trace could not be saved, which must not cost the report. */
async function save(file: string, trace: MaskedTrace): Promise<string | undefined> {
  try {
    await writeFileSafely(file, writeTraceFile(trace));
    return undefined;
  } catch (error) {
    const { code = messageOf(error) } = error as NodeJS.ErrnoException;
    return `The trace could not be written to ${file} (${code}).`;
  }
}

function print(report: Report, { json, migration }: Flags<typeof CHECK_FLAGS>['values']): void {
  if (json) console.log(asJson(report));
  else if (report.isChecked) console.log(asText(report, { explainsMigration: migration }));
}
