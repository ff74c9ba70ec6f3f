import type { DebugFile } from '../../../schema';

export default {
  title: 'The phone number that vanished',
  symptom:
    'I changed Ada’s email address, and nothing else. Now I cannot send her a text message. Your server is losing our data!',
  background:
    'An app draws a form for each tool of a contacts server. The user fills in three forms.',
  run: { server: 'contacts', transport: 'stdio' },
  first: 'request:tools/call 2',
  culprit: 'client',
  explanation:
    'The user did not touch the box for `phone`, but the app sent `"phone": ""`. An empty string is a value, so the server stored it, as its description says. The call fits the schema and breaks no rule of MCP, so no checker can find this fault.',
  notFirst: {
    'result:tools/list':
      'The declaration is honest. `phone` is optional, and the description says what happens to each field that is sent.',
    'result:tools/call':
      'Ada still has her phone number in this result. So the number is lost later.',
    'result:tools/call 2':
      'The server reports that it saved what it was sent, and that is true. What was it sent?',
    'request:tools/call 3':
      'This call is complete. `send_text` takes a name and a text, and looks the number up by itself.',
    'result:tools/call 3':
      'The user sees the error here, but the error is true: by now, Ada has no number. When did she lose it?',
  },
  notAtFault: {
    server:
      'The server did what the description of each tool says. Compare what the user typed with what the server received.',
    configuration: 'The server has no settings. It stores the same data wherever it runs.',
    'authorization-server': 'Nobody signs in here. The server is a local process.',
  },
  fix: {
    summary: 'Leave out each box that the user left empty.',
    file: 'client.ts',
    edits: [
      ['Object.fromEntries(boxes)', "Object.fromEntries(boxes.filter(([, text]) => text !== ''))"],
    ],
  },
  takeaway: 'A missing field, an empty string and `null` are three different things.',
} satisfies DebugFile;
