import type { Check } from '@/playground/grading/check';
import type { Seen } from '@/playground/grading/seen';
import type { ServerProbe } from '@/playground/grading/server-probe';
import type { Decision } from '@/playground/trace/decision';

const PROGRESS = 'notifications/progress';
const TIME_PER_PHOTO = 5000;
const PHOTOS = ['beach', 'castle', 'forest', 'harbour', 'market', 'summit'];

type Token = string | number | undefined;

/** Holds a call, and gives the edit that sends it on with this token, or with none. */
async function holdJob(server: ServerProbe, count: number, token: Token): Promise<Decision> {
  await server.holdCall('print_photos', { photos: PHOTOS.slice(0, count) });
  return { type: 'edit', message: [{ path: ['params', '_meta', 'progressToken'], value: token }] };
}

/** Runs a whole job, and gives the reports that it sent. */
async function reportsOf(server: ServerProbe, count: number, token: Token): Promise<Seen[]> {
  const from = server.run.trace.length;
  const reply = await server.respondTo(await holdJob(server, count, token));
  reply.expectSuccess(`Printing ${count} photos`);
  return server.messages('server', PROGRESS).filter(({ position }) => position >= from);
}

async function listPrinted(server: ServerProbe): Promise<{ list: Seen; count: number }> {
  const list = (await server.call('list_printed')).expectSuccess('`list_printed`');
  return { list, count: PHOTOS.filter((photo) => list.text.includes(photo)).length };
}

async function expectReports(server: ServerProbe, count: number, token: Token): Promise<void> {
  const start = server.run.now;
  // A report of 0, before the first photo, does no harm.
  const reports = (await reportsOf(server, count, token)).filter(
    (report, index) => index > 0 || report.pick('params', 'progress') !== 0,
  );
  const asked = `With the token \`${JSON.stringify(token)}\``;
  if (reports.length !== count) {
    server.fail(
      `${asked}, ${count} photos should bring ${count} reports, and brought ${reports.length}.`,
    );
  }

  for (const [index, report] of reports.entries()) {
    const done = index + 1;
    report.expect(
      report.pick('params', 'progressToken') === token,
      `${asked} in the request, each report should carry that same token.`,
    );
    report.expect(
      report.pick('params', 'progress') === done && report.pick('params', 'total') === count,
      `After photo ${done}, \`progress\` should be ${done} and \`total\` ${count}.`,
    );
    const elapsed = report.time - start;
    report.expect(
      Math.floor(elapsed / TIME_PER_PHOTO) === done,
      `Photo ${done} takes until ${(done * TIME_PER_PHOTO) / 1000} s, but its report came at ${elapsed / 1000} s.`,
    );
  }
}

/** Cancels as soon as `done` photos are printed, when the next may have begun. Gives the time. */
async function cancelJob(server: ServerProbe, done: number, token: Token): Promise<number> {
  const { run } = server;
  const edit = await holdJob(server, PHOTOS.length, token);
  await server.decide(edit, () => run.now >= done * TIME_PER_PHOTO);
  if (run.trace.openRequests().length === 0) {
    server.fail('The call ended before its photos could have been printed.');
  }
  const cancelledAt = run.now;
  await server.decide({ type: 'cancel-request' });
  await server.decide({ type: 'move-clock', by: PHOTOS.length * TIME_PER_PHOTO });
  return cancelledAt;
}

async function expectStop(server: ServerProbe, done: number, token: Token): Promise<void> {
  await cancelJob(server, done, token);
  const { list, count } = await listPrinted(server);
  const call = token === undefined ? 'A call without a token' : 'A call';
  list.expect(
    count === done || count === done + 1,
    `${call} was cancelled during photo ${done + 1}, so printing should stop there. Of ${PHOTOS.length} photos, ${count} came out.`,
  );
}

const checks: Check[] = [
  {
    id: 'reports',
    title: 'After each photo it reports `progress` and `total`, with the request’s token',
    async judge({ startServer }) {
      const server = await startServer();
      await expectReports(server, 3, 'job-a');
      await expectReports(server, 2, 41);
      await expectReports(server, 4, 0);
      return 'Three jobs, each with a token of its own, reported every photo as it was done.';
    },
  },
  {
    id: 'unasked',
    title: 'Without a token it prints, and reports nothing',
    async judge({ startServer }) {
      const server = await startServer();
      const [report] = await reportsOf(server, 2, undefined);
      report?.fail('The request had no `progressToken`, so the server must send no progress.');
      const { list, count } = await listPrinted(server);
      list.expect(count === 2, `Two photos were asked for, and ${count} came out.`);
      return 'The client did not ask for progress, and got only the result.';
    },
  },
  {
    id: 'stops',
    title: 'Once cancelled it starts no further photo, whether or not the request has a token',
    async judge({ startServer }) {
      await expectStop(await startServer({ transport: 'http' }), 2, 'job-b');
      await expectStop(await startServer(), 1, undefined);
      return 'It stopped after a hang-up over HTTP, and after `notifications/cancelled` over stdio.';
    },
  },
  {
    id: 'silent',
    title: 'Once cancelled it sends no further report',
    async judge({ startServer }) {
      const server = await startServer();
      const cancelledAt = await cancelJob(server, 2, 'job-c');
      // A report from the same moment was already on its way.
      const late = server.messages('server', PROGRESS).find(({ time }) => time > cancelledAt);
      late?.fail('The call was cancelled before this report, so the server must not send it.');
      return 'The photo that was under way came out, and was not reported.';
    },
  },
];

export default checks;
