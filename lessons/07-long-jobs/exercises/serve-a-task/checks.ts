import { code } from '@/playground/analysis/explain/phrasing';
import type { Check, Trial } from '@/playground/grading/check';
import type { Seen } from '@/playground/grading/seen';
import { SERVER, type ServerProbe } from '@/playground/grading/server-probe';
import { ERROR } from '@/playground/protocol/error-codes';
import { pickList, pickText } from '@/playground/protocol/json';
import type { TransportKind } from '@/playground/trace/events';

const TIME_PER_FILE = 10_000;
const FILES = ['monday.mp3', 'tuesday.mp3', 'friday.mp3', 'sunday.mp3'];

function startWithTasks({ startServer }: Trial, transport?: TransportKind): Promise<ServerProbe> {
  return startServer({ transport, extensions: ['tasks'] });
}

/** The answer to the latest call, which must be a task that came before any work was done. */
function expectTask(server: ServerProbe): Seen {
  const call = server.messages('client', 'tools/call').at(-1);
  const created = call && server.responseTo(call);
  if (!call || !created) return server.fail('The call got no answer.');
  return created
    .expect(
      created.pick('result', 'resultType') === 'task',
      `A call with several files should be answered with a task, but got ${created.summary}.`,
    )
    .expect(
      created.time - call.time < TIME_PER_FILE,
      'The task came only after the work. Start the work, and return without awaiting it.',
    );
}

/** Has the host follow a task until it ends, and gives the answer to the last poll. */
async function follow(server: ServerProbe, files: string[], status: string): Promise<Seen> {
  await server.holdCall('transcribe', { files });
  const deadline = server.run.now + (files.length + 1) * TIME_PER_FILE;
  await server.take({ until: ({ now }) => now > deadline });
  const created = expectTask(server);
  const [first] = server.answersTo('tasks/get');
  first?.expect(
    server.run.scenario.transport !== 'http' || first.pick('error', 'code') !== ERROR.invalidParams,
    'The first poll did not find the new task. Over HTTP, `createServer` runs again for each request, so the store has to be outside that function.',
  );
  server.expectNoBreach('server');

  const last = server.answersTo('tasks/get').at(-1) ?? created;
  const seen = last.pick('result', 'status');
  return last.expect(
    seen === status,
    `The task for ${code(files)} should be \`${status}\` by now, but ${seen === undefined ? `the poll got ${last.summary}` : `is ${code(seen)}`}.`,
  );
}

function expectText(poll: Seen, text: string): void {
  const [block] = pickList(poll.event.message, 'result', 'result', 'content');
  poll.expect(
    pickText(block, 'text') === text,
    `The task’s \`result\` should be what \`transcribe\` returned, with the text “${text}”`,
  );
}

async function expectPlain(server: ServerProbe, files: string[], what: string): Promise<void> {
  await server.call('transcribe', { files });
  const [reply] = server.answersTo('tools/call');
  if (!reply) return server.fail(`${what} got no answer.`);
  reply
    .expect(reply.pick('result', 'resultType') !== 'task', `${what} should not become a task.`)
    .expectSuccess(what)
    .expect(
      reply.text === `Transcribed ${files.join(', ')}.`,
      `${what} should get what \`transcribe\` returned, but got ${reply.summary}.`,
    );
}

const checks: Check[] = [
  {
    id: 'completes',
    title: 'It answers at once with a task, which later has the result, over stdio and over HTTP',
    async judge(trial) {
      for (const [transport, files] of [
        ['stdio', FILES.slice(0, 2)],
        ['http', FILES.slice(1)],
      ] as const) {
        const last = await follow(await startWithTasks(trial, transport), files, 'completed');
        expectText(last, `Transcribed ${files.join(', ')}.`);
      }
      return 'Both calls were answered at once, and a later poll brought each result.';
    },
  },
  {
    id: 'informs',
    title: 'The task asks for a poll every three seconds, and names the current file',
    async judge(trial) {
      const server = await startWithTasks(trial);
      await follow(server, FILES.slice(2), 'completed');
      const created = expectTask(server);
      created.expect(
        created.pick('result', 'pollIntervalMs') === 3000,
        '`pollIntervalMs` should be 3000.',
      );
      for (const poll of server.answersTo('tasks/get')) {
        const file = FILES[2 + Math.floor((poll.time - created.time) / TIME_PER_FILE)];
        const message = pickText(poll.event.message, 'result', 'statusMessage') ?? '';
        poll.expect(
          file === undefined || message.includes(file),
          `The current file is ${code(file)}, so \`statusMessage\` should name it, but it is ${message ? code(message) : 'empty'}.`,
        );
      }
      return 'Each poll showed which file the server was working on.';
    },
  },
  {
    id: 'plain',
    title: 'One file gets a plain result, and so does a client without the extension',
    async judge(trial) {
      await expectPlain(await startWithTasks(trial), FILES.slice(3), 'A call with one file');
      const server = await trial.startServer();
      await expectPlain(server, FILES.slice(0, 3), 'A call that does not declare the extension');
      return 'Neither call became a task.';
    },
  },
  {
    id: 'endings',
    title: 'A result with `isError` makes it `completed`, and an exception `failed` with `-32603`',
    async judge(trial) {
      const server = await startWithTasks(trial);
      const refused = await follow(server, ['monday.mp3', 'notes.txt'], 'completed');
      expectText(refused, 'notes.txt is not a recording.');
      refused.expect(
        refused.pick('result', 'result', 'isError') === true,
        'The task’s `result` should still have `isError: true`.',
      );

      const failed = await follow(server, ['huge.mp3', 'monday.mp3'], 'failed');
      const message = pickText(failed.event.message, 'result', 'error', 'message') ?? '';
      failed.expect(
        failed.pick('result', 'error', 'code') === -32603 && message.includes('Out of memory'),
        'The task’s `error` should have the code `-32603`, and the exception’s message.',
      );
      return 'The tool’s own error was a result, and the exception was a JSON-RPC error.';
    },
  },
  {
    id: 'stops',
    title: 'After `tasks/cancel` it starts no further file',
    async judge(trial) {
      const server = await startWithTasks(trial);
      await server.holdCall('transcribe', { files: FILES });
      await server.take({ until: ({ now }) => now > TIME_PER_FILE });
      if (server.answersTo('tools/call').length === 0)
        server.fail(
          'The call was not answered at once with a task, so no task could be cancelled.',
        );
      expectTask(server);
      if (!server.run.next) server.fail('The task ended before its files could have been done.');
      await server.run.decide({
        type: 'extension',
        extension: 'tasks',
        server: SERVER,
        what: 'cancel',
      });
      await server.take();
      await server.decide({ type: 'move-clock', by: FILES.length * TIME_PER_FILE });

      const list = (await server.call('list_done')).expectSuccess('`list_done`');
      const count = FILES.filter((file) => list.text.includes(file)).length;
      list.expect(
        count === 1 || count === 2,
        `The task was cancelled during file 2, so the work should stop there. Of ${FILES.length} files, ${count} were done.`,
      );
      return 'The task was cancelled during the second file, and the third was never started.';
    },
  },
];

export default checks;
