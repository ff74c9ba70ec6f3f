import type { Quiz } from '../schema';

const checkpoint: Quiz = {
  id: 'tools-at-scale',
  questions: [
    {
      id: 'unused',
      prompt:
        'A host gives its model the full list of tools. One server’s definitions are 5,000 tokens long. A job takes four turns, and never calls that server. How many tokens of those definitions are sent?',
      options: [
        {
          id: 'none',
          text: 'None, because a definition is sent only when it is used.',
          explanation:
            'The model cannot choose a tool that it has not seen. So the host sends every definition before any call.',
          run: {
            scenario: 'unused-server',
            at: 'definitions',
            label: 'See what the model is given',
          },
        },
        {
          id: 'once',
          text: '5,000, because the model remembers them after one turn.',
          explanation:
            'A model remembers nothing between requests. A provider’s cache can lower the price, but the definitions are part of each request.',
        },
        {
          id: 'each-turn',
          text: '20,000, because each request has the whole context in it.',
          right: true,
          explanation:
            'Each of the four turns carries all 5,000 tokens. To save them, turn off the server or the tools that you do not need.',
        },
      ],
    },
    {
      id: 'paged-list',
      prompt:
        'Your server has 300 tools. You change `tools/list` to return 20 tools on each page. What does the playground’s host now send to the model?',
      options: [
        {
          id: 'all',
          text: 'All 300 definitions, which it collects from the pages.',
          right: true,
          explanation:
            'Pages make each MCP message smaller. The host joins them, so the context is as large as before.',
          run: { scenario: 'changing-list', at: 'result:tools/list', label: 'See a list in pages' },
        },
        {
          id: 'first',
          text: 'Only 20 definitions, and a cursor to ask for more.',
          explanation:
            'The cursor of a list method is for the client. The model never sees it, and cannot send `tools/list`.',
        },
        {
          id: 'relevant',
          text: 'Those definitions, at most 20, that fit the user’s prompt.',
          explanation:
            'A server is not sent the prompt, so it cannot sort its pages by the prompt. Choosing tools for a job needs a search.',
        },
      ],
    },
    {
      id: 'program-approval',
      prompt:
        'You add code mode to your host. The user approves a program, which then calls `delete_invoice`. What does MCP’s guide for clients advise?',
      options: [
        {
          id: 'covered',
          text: 'Send the call, because the user has already approved the program.',
          explanation:
            'What a program calls can depend on data that it reads while it runs. So approval of its text does not cover every call.',
        },
        {
          id: 'check',
          text: 'Check the call, because your policy also covers calls from code.',
          right: true,
          explanation:
            'The host is still the one that sends `tools/call`. It may let the user allow one tool for the whole program, but it checks each call against that permission.',
        },
        {
          id: 'sandboxed',
          text: 'Allow the call, because nothing in a sandbox can do any harm.',
          explanation:
            'The sandbox limits what the code can reach by itself. A tool call leaves the sandbox, and the server really deletes the invoice.',
        },
        {
          id: 'token',
          text: 'Leave it to the code, because the sandbox holds the user’s token.',
          explanation:
            'Credentials stay in the host. Code that a model wrote could leak a token, or use it for calls that the host never sees.',
        },
      ],
    },
    {
      id: 'digest',
      prompt: 'Every file of a new skill matches its digest. What do you know about the skill?',
      options: [
        {
          id: 'signed',
          text: 'Its files come from an author whom a registry has checked.',
          explanation:
            'A digest is not a signature. Anyone can calculate a digest, and it does not say who wrote the file.',
        },
        {
          id: 'harmless',
          text: 'Its files have been found to contain no harmful orders.',
          explanation:
            'A digest says nothing about the meaning of a text. A hostile server lists the correct digests of its hostile files.',
        },
        {
          id: 'frozen',
          text: 'Its files can no longer be changed by the server’s owner.',
          explanation:
            'The owner can change them at any time. The digests only let your host notice a change, and ask you again.',
          run: {
            scenario: 'skill-mismatch',
            at: 'result:skills/get',
            label: 'See a change be noticed',
          },
        },
        {
          id: 'listed',
          text: 'Its files are the ones that the server’s own entry describes.',
          right: true,
          explanation:
            'That is all. It ties your approval to these exact files, so the approval is only as good as your reading of them.',
        },
      ],
    },
  ],
};

export default checkpoint;
