import type { DebugFile } from '../../../schema';
import { depot } from '../../../../playground/content/samples/depot/sample';

export default {
  title: 'The argument that nobody asked for',
  symptom:
    'Since the last release, every question about our shops fails with ‘Missing argument: shelf’. Shops have no shelves in our system. The model must be making up its calls.',
  background: 'A host asks a local stock server how many umbrellas one shop has.',
  run: { server: 'stock', transport: 'stdio', prompt: depot.script.prompt },
  first: 'result:tools/list',
  culprit: 'server',
  explanation:
    'The list has two tools named `count_stock`. The model used the schema of the first tool, but a call carries only the name, and the server ran the second tool. A server SHOULD give each of its tools a different name.',
  spec: 'server/tools#tool-names',
  notFirst: {
    'result:server/discover':
      'The version and the capabilities are in order. Nothing here describes an argument.',
    'request:tools/call':
      'The call has no `shelf`, but its arguments fit a schema that the server declared for this name. Find that schema.',
    'result:tools/call':
      'The error becomes visible here. But why does the server expect a `shelf`? It had said so earlier, and it had also said something else.',
  },
  notAtFault: {
    client:
      'The host passed on what the server declared, and the call fits that. No client could have written a clearer call.',
    configuration: 'The server has no settings, and the trouble began with a new release.',
    'authorization-server': 'Nobody signs in here. The server is a local process.',
  },
  fix: {
    summary: 'Give the second tool a name of its own.',
    file: 'server.ts',
    edits: [
      [
        "name: 'count_stock',\n  description: 'Count the boxes",
        "name: 'count_boxes',\n  description: 'Count the boxes",
      ],
    ],
  },
  takeaway: 'Before you blame the model for a call, read the declarations that it was given.',
} satisfies DebugFile;
