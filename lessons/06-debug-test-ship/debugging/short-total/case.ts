import type { DebugFile } from '../../../schema';

export default {
  title: 'The total that is too low',
  symptom:
    'The report says €300, but our invoices add up to €450. There is no error anywhere. It was right until we wrote the third invoice.',
  background:
    'A script first gets the whole list of invoices from a local server. Only then does it read each invoice, and add them up.',
  run: { server: 'invoices', transport: 'stdio' },
  first: 'request:resources/read',
  culprit: 'client',
  explanation:
    'The first page had `"nextCursor": ""`, so there was another page to ask for. This read is valid, but it shows that the script took the list for complete. An empty string is false in JavaScript. It is still a cursor, and a client MUST NOT take it to mean “no more pages”.',
  spec: 'server/utilities/pagination#implementation-guidelines',
  notFirst: {
    'request:resources/list':
      'The first request for a list has no cursor, and a client cannot choose the size of a page.',
    'result:resources/list':
      'One invoice is not here, but a server may send a list in pages. This result looks strange, and it is valid. Does it say that the list is over?',
    'result:resources/read': 'The invoice for May is €100, and that is what the server sent.',
    'result:resources/read 2':
      'The run ends too soon after this, but the amount is right. The server answered every request that it got. At which message did the script stop listing?',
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
