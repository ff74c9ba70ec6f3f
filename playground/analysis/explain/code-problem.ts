import type { Trace } from '../../trace/trace';

interface CodeProblem {
  message: string;
  line?: number;
}

const FRAME = /^ +at server\.ts:(\d+)/m;
const COMPLAINT = /^(Stopped: the code ran|Uncaught |\w*Error(:|$))/;

/** The last exception or endless loop that a server's log shows since its code was last changed. */
export function codeProblem(trace: Trace, server: string): CodeProblem | undefined {
  let problem: CodeProblem | undefined;
  for (let position = trace.length - 1; position >= 0; position--) {
    const event = trace.events[position];
    if (!event || !('server' in event) || event.server !== server) continue;
    // Between a restart and its `connect`, the log is still that of the old code.
    if (event.type === 'change' && event.what === 'restart') return undefined;
    if (event.type === 'connect' && !event.fallback) break;
    if (event.type === 'log') problem ??= problemIn(event.text);
  }
  return problem;
}

function problemIn(log: string): CodeProblem | undefined {
  const message = log.split('\n', 1).join().slice(0, 500);
  const line = FRAME.exec(log)?.[1];
  if (line) return { message, line: Number(line) };
  return COMPLAINT.test(message) ? { message } : undefined;
}
