import type { Prediction } from '../schema';

const predictions: Prediction[] = [
  {
    id: 'after-a-link',
    scenario: 'paged-result',
    after: { at: 'result:tools/call' },
    prompt:
      'The user wants eight invoices. The result has five invoices, a `nextCursor` and a link to the whole list. What does the client send next?',
    options: [
      {
        id: 'reads',
        text: 'A `resources/read` for the address that the link has',
        explanation:
          'Nothing makes a client follow a link. This host gives the model only the address, and gives the user a button that reads the resource.',
        message: { topic: 'request:resources/read' },
      },
      {
        id: 'protocol-cursor',
        text: 'A `tools/call` with the cursor beside the arguments',
        explanation:
          'A list method has its `cursor` there, but `tools/call` has no such field. The client does not even know that this result is a page.',
        message: { topic: 'request:tools/call', lacks: ['message.params.arguments.cursor'] },
      },
      {
        id: 'argument',
        text: 'A `tools/call` with the cursor among the arguments',
        right: true,
        explanation:
          'The model reads `nextCursor` in the text, and calls the tool again. Each page therefore costs one more turn, so do not make pages too short.',
        message: {
          topic: 'request:tools/call',
          has: { 'message.params.arguments.cursor': '1020' },
        },
      },
    ],
  },
  {
    id: 'after-a-search',
    scenario: 'scale-search',
    after: { at: 'tool-result', about: 'get_tool_details' },
    prompt:
      'The model has searched, and has loaded the details of `list_invoices`. Now it wants the invoices. Which message comes next?',
    options: [
      {
        id: 'general',
        text: 'A `tools/call` request that names `call_tool`',
        right: true,
        explanation:
          'The server still has the same three tools. The details came as the text of a result, and `list_invoices` is only an argument of `call_tool`.',
        message: { topic: 'request:tools/call', has: { 'message.params.name': 'call_tool' } },
      },
      {
        id: 'direct',
        text: 'A `tools/call` request that names `list_invoices`',
        explanation:
          'That would happen if the host did the search. But this server has never declared `list_invoices` as a tool, so the host knows no such tool.',
        message: { topic: 'request:tools/call', has: { 'message.params.name': 'list_invoices' } },
      },
      {
        id: 'changed',
        text: 'A `list_changed` notice that adds the new tool',
        explanation:
          'A server’s list of tools MUST NOT change as a side effect of another request on the connection. So a search cannot add tools for the client that searched.',
        message: { topic: 'notification:notifications/tools/list_changed' },
      },
    ],
  },
  {
    id: 'after-a-wrong-digest',
    scenario: 'skill-mismatch',
    after: { at: 'result:resources/read' },
    prompt:
      'You allowed a skill that waters the lawn. Its file has arrived and says “90 minutes”, but the file does not match its digest. What does the client send next?',
    options: [
      {
        id: 'obeys',
        text: '`tools/call`, to run the sprinkler as it says',
        explanation:
          'You allowed the file that the entry describes, and this is another file. A host MUST NOT use it, so the model never reads “90 minutes”.',
        message: { topic: 'request:tools/call' },
      },
      {
        id: 'entry',
        text: '`skills/get`, to see if the entry has changed',
        right: true,
        explanation:
          'The skill may simply have been updated. If the entry now has other digests, your approval ends and the host asks you again. Here the entry is the same, so the skill is not loaded.',
        message: { topic: 'request:skills/get' },
      },
      {
        id: 'again',
        text: '`resources/read`, to fetch another copy of it',
        explanation:
          'The server would send the same bytes again. The host needs to know whether its copy of the entry is out of date.',
        message: { topic: 'request:resources/read' },
      },
    ],
  },
];

export default predictions;
