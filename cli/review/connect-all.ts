import { offeringOf } from '@/playground/analysis/explain/offerings';
import { serverOutput } from '@/playground/analysis/explain/server-output';
import { advance } from '@/playground/engine/run/advance';
import { CANCEL } from '@/playground/engine/run/courses';
import type { Run } from '@/playground/engine/run/run';
import { variablesOf } from '@/playground/review/config/expand';
import { factLines } from '@/playground/review/export/report';
import { furtherRequests } from '@/playground/review/input/further-requests';
import { subjectInTrace } from '@/playground/review/input/subjects-in-trace';
import { NO_RECORD, type ReviewRecord } from '@/playground/review/record/record';
import { standingsOf, type Standing } from '@/playground/review/record/standings';
import { reviewServers } from '@/playground/review/review-servers';
import { spellOutLine } from '@/playground/review/spell-out';
import {
  declarationsOf,
  morePages,
  withDeclarations,
  type Subject,
} from '@/playground/review/subject';
import {
  FOR_OTHER_SYSTEM,
  isForOtherSystem,
  loadConfig,
  type LoadedServer,
} from '../config/load-config';
import { confirm } from '../confirm';
import { liveServerOf, startLiveRun } from '../targets/start-live-run';
import { endProcesses, endProcessesOnExit } from '../targets/start-process';
import type { Target } from '../targets/target';
import { targetsFromConfig } from '../targets/targets-from-config';

interface Options {
  isAgreed: boolean;
  /** The one server to connect to, even if it is switched off or was rejected. */
  only: string | undefined;
  record: ReviewRecord | undefined;
}

export interface Connected {
  subjects: Subject[];
  /** How many servers were to be read, and could not be. */
  failures: number;
}

/** Adds its declarations to each server of a config, after showing what would run and asking. */
export async function connectAll(
  file: string,
  listed: readonly Subject[],
  options: Options,
): Promise<Connected> {
  const { servers } = await loadConfig(file);
  const targets = targetsFromConfig({ servers, leftOut: [] }, []);
  const subjects = servers.map(({ written, secrets }, at): Subject => ({
    name: written.name,
    ...listed[at],
    launch: written,
    secrets,
  }));

  endProcessesOnExit();
  let failures = 0;
  const standings = standingsOf(reviewServers(subjects), options.record ?? NO_RECORD);
  for (const [at, standing] of standings.entries()) {
    const label = standing.server;
    const [subject, server, target] = [subjects[at], servers[at], targets[at]];
    if (!subject || !server || !target || (options.only ?? label) !== label) continue;
    const skip = (why: string): Subject => ({ ...subject, gaps: [`Not connected. ${why}`] });

    const reason = options.only === undefined ? reasonToSkip(subject, standing) : undefined;
    if (reason !== undefined) {
      subjects[at] = skip(reason);
    } else if (target.problem !== undefined) {
      subjects[at] = skip(target.problem);
      failures++;
    } else if (await mayConnect(subject, server, target, options)) {
      const read = (subjects[at] = await connect(subject, target).finally(endProcesses));
      if (!read.tools || read.gaps?.includes(morePages('tools'))) failures++;
    } else {
      subjects[at] = skip('You did not agree to it.');
    }
  }
  return { subjects, failures };
}

function reasonToSkip({ launch }: Subject, { entry }: Standing): string | undefined {
  if (launch?.isDisabled) return 'The config switches it off.';
  if (launch && isForOtherSystem(launch)) return FOR_OTHER_SYSTEM;
  return entry?.decision === 'reject' ? 'The record rejects it.' : undefined;
}

/** The question shows the command as it will run, with its variables filled in. */
async function mayConnect(
  { name, secrets }: Subject,
  { written, expanded }: LoadedServer,
  target: Target,
  { isAgreed }: Options,
): Promise<boolean> {
  const { servers, findings } = reviewServers([
    { name, launch: expanded, isLaunchExpanded: true, secrets },
  ]);
  const isProcess = target.transport === 'stdio';
  // `MODE=${CLOUD_SECRET}` would otherwise show as MODE alone.
  const variables = spellOutLine(variablesOf(written).join(', '));
  const lines = [
    spellOutLine(servers[0]?.name ?? ''),
    ...servers.flatMap(factLines),
    ...(variables ? [`Filled in from this computer: ${variables}`] : []),
    ...findings
      .filter(({ kind, severity }) => severity === 'high' || kind === 'code-in-environment')
      .filter(({ server }) => server !== undefined)
      .map(({ title }) => `Warning: ${title}.`),
    isProcess
      ? 'It runs as you, with the variables above and a few such as PATH and HOME. No tool is called.'
      : 'Any headers are sent to it. No tool is called.',
  ];
  console.error(lines.join('\n  '));
  return isAgreed || confirm(isProcess ? 'Start it?' : 'Connect to it?');
}

/** Starts or reaches a server, reads all that it declares, and hangs up. It calls no tool. */
async function connect(subject: Subject, target: Target): Promise<Subject> {
  const { name } = target;
  const run = await startLiveRun(name, liveServerOf(target));
  try {
    await advance(run, CANCEL);
    for (const request of furtherRequests(run.trace, name)) {
      if (run.isStopped || offeringOf(run.trace, name)?.status !== 'connected') break;
      await run.decide(request);
      await advance(run, CANCEL);
    }
    const read = withDeclarations(subject, subjectInTrace(run.trace, name) ?? subject);
    const failure = offeringOf(run.masked.trace, name)?.failure;
    const printed = failure && serverOutput(run.masked.trace.events, name);
    const quote = printed && !read.tools ? ` It printed: ${printed.replace(/\s+/g, ' ')}` : '';
    const gaps = [...(read.gaps ?? []), ...(failure ? [failure.text + quote] : [])];
    return { ...read, gaps, ...(read.extensions && (await withoutExtensions(run, name))) };
  } finally {
    run.dispose();
  }
}

/** A host with no extension may be given other tools, so a server that uses one is asked again as such a host. */
async function withoutExtensions(run: Run, server: string): Promise<Partial<Subject>> {
  await run.decide({ type: 'restart', server, extensions: [] });
  await advance(run, CANCEL);
  const plain = subjectInTrace(run.trace, server);
  const isWhole = plain?.tools !== undefined && !plain.gaps?.includes(morePages('tools'));
  return isWhole ? { withoutExtensions: declarationsOf(plain) } : {};
}
