import type { DebugFile } from '../../../schema';
import { wiki } from '../../../../playground/content/samples/wiki/sample';

export default {
  title: 'It works in my terminal',
  symptom:
    'The assistant says that it cannot edit our wiki. But when I start the same server in my terminal, editing works. Is the model too weak?',
  background: 'A desktop host starts a local wiki server. The user asks for a change to one page.',
  run: { server: 'wiki', transport: 'stdio', prompt: wiki.script.prompt },
  first: 'result:tools/list',
  culprit: 'configuration',
  explanation:
    'The list has no `write_page`, so the model never heard of that tool. The log says why: `WIKI_EDITOR` is not set. The user’s shell has that variable, but many hosts pass on only a few of the user’s variables. A variable that the server needs belongs in the launch entry.',
  notFirst: {
    'request:server/discover':
      'This request is the same for every server. It has no field that asks for permission to write.',
    'result:server/discover':
      'The `tools` capability is there. A capability says that the server has tools, and does not say which.',
    'request:tools/list':
      'A client cannot ask for some tools only. This request asks for all of them.',
  },
  notAtFault: {
    server:
      'The same code works in the terminal. Read its log, and ask what is different when the host starts it.',
    client:
      'The host gave the model every tool that it was given. It does not have to copy the user’s shell.',
    'authorization-server':
      'Nobody signs in here. A local server gets what it needs when it is started.',
  },
  fix: {
    summary: 'Add the variable to `env` in the launch entry.',
    file: 'env.json',
    edits: [['"office"', '"office",\n  "WIKI_EDITOR": "ada"']],
  },
  takeaway: 'When a model does not use a tool, first check that the tool is in the list.',
} satisfies DebugFile;
