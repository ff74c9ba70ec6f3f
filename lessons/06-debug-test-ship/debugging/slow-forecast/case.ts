import type { DebugFile } from '../../../schema';

export default {
  title: 'The forecast that never comes',
  symptom:
    'The calendar works, but the forecast always times out after a minute. The weather service must be too slow. Can we have a longer timeout?',
  background:
    'An app asks a local server for the next appointment, and then for the weather there.',
  run: { server: 'planner', transport: 'stdio' },
  first: 'stray',
  culprit: 'server',
  explanation:
    'The server answered at once, but it had printed `Loading... ` to stdout, with no newline. The answer joined that text on one line. The line is not JSON, so the client ignored it and kept waiting. A server MUST NOT write anything but messages to stdout.',
  spec: 'basic/transports/stdio',
  notFirst: {
    'result:tools/call':
      'This is the appointment. The client could read it, because its next call has the right city and date.',
    'request:tools/call 2':
      'The call has both arguments that the tool needs. The log shows that the server received it and did the work.',
    'notification:notifications/cancelled':
      'The problem becomes visible here, but the client is right to give up after 60 seconds. Compare this time with the time of the server’s log. Was the server slow?',
  },
  notAtFault: {
    client:
      'The client sent valid requests, and waited a full minute for a message that it could read.',
    configuration:
      'A longer timeout would only make the user wait longer. The log shows that the forecast was ready at once.',
    'authorization-server': 'Nobody signs in here. The server is a local process.',
  },
  fix: {
    summary: 'Print the note to stderr, which is free for logs.',
    file: 'server.ts',
    edits: [["process.stdout.write('Loading... ');", "console.error('Loading...');"]],
  },
  takeaway: 'A timeout does not prove that the server is slow. Look at what it really wrote.',
} satisfies DebugFile;
