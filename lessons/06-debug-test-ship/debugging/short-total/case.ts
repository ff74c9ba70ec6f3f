import type { DebugFile } from '../../../schema';

export default {
  title: 'The total that is too low',
  symptom:
    'The report says €300, but our invoices add up to €450. There is no error anywhere. It was right until we wrote the third invoice.',
  background: 'A script lists the invoices on a local server, reads each one, and adds them up.',
  run: { server: 'invoices', transport: 'stdio' },
  first: 'request:resources/read',
  culprit: 'client',
  explanation:
    'The list ended with `"nextCursor": ""`, so there was another page to ask for. The client began to read instead, because an empty string is false in JavaScript. A client MUST NOT treat an empty cursor as the end of the results.',
  spec: 'server/utilities/pagination#implementation-guidelines',
  notFirst: {
    'request:resources/list':
      'The first request for a list has no cursor, and a client cannot choose the size of a page.',
    'result:resources/list':
      'One invoice is not here, but a server may send a list in pages. This result looks strange, and it is valid. Does it say that the list is over?',
    'result:resources/read': 'The invoice for May is €100, and that is what the server sent.',
    'result:resources/read 2':
      'The run ends too soon after this, but the amount is right. The server answered every request that it got.',
  },
  notAtFault: {
    server:
      'The server chooses the size of its pages and the text of its cursors. It answered every request correctly.',
    configuration:
      'The server has no settings, and its log shows that it knows of all three invoices.',
    'authorization-server': 'Nobody signs in here. The server is a local process.',
  },
  fix: {
    summary: 'Stop only when there is no cursor at all.',
    file: 'client.ts',
    edits: [['while (cursor)', 'while (cursor !== undefined)']],
  },
  takeaway:
    'A valid message can be the wrong message. Ask what should have been sent in its place.',
} satisfies DebugFile;
