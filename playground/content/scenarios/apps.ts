import type { Move, Scenario } from '../../trace/scenario';
import type { ServerSpec } from '../../trace/server-spec';
import { findASeat, whichSeat } from '../samples/cinema/sample';
import { ask } from './moves';

function withViews(name: string): ServerSpec[] {
  return [{ name, sample: name, extensions: ['apps'] }];
}

/** The move of a user who presses a control in the server's first view. */
function press(server: string, label: string): Move {
  return { make: { type: 'extension', extension: 'apps', server, view: 1, what: 'press', label } };
}

export const APPS: readonly Scenario[] = [
  {
    id: 'app-view',
    title: 'A tool with a view',
    summary: 'The model calls a tool, and you get seats to press. Follow who is told what.',
    servers: withViews('cinema'),
    transport: 'stdio',
    prompt: findASeat.prompt,
    moves: [press('cinema', 'B3'), { make: { type: 'prompt', text: whichSeat.prompt } }],
    notes: [
      {
        at: 'result:tools/list',
        say: 'In `_meta`, one tool has a `resourceUri`, and the other a `visibility` that leaves the model out.',
      },
      { at: 'definitions', say: '`book_seat` is not among them.' },
      { at: 'tool-result', say: 'The model gets the text, and nothing of the view.' },
      { at: 'apps:press', say: 'The scenario presses B3 for you. At its end, try another.' },
    ],
  },
  {
    id: 'app-fallback',
    title: 'The same tool, with no view',
    summary: 'This host does not declare MCP Apps, so it has only the result’s text.',
    servers: [{ name: 'cinema', sample: 'cinema' }],
    transport: 'stdio',
    prompt: findASeat.prompt,
    notes: [
      {
        at: 'definitions',
        say: 'This host ignores `visibility`, so the model gets `book_seat` too.',
      },
    ],
  },
  {
    id: 'app-refused',
    title: 'A view that oversteps',
    summary:
      'A view tries a tool and a domain that it may not use. Then a broken one takes its place.',
    servers: withViews('kiosk'),
    transport: 'stdio',
    isBroken: true,
    leadsWithNotes: true,
    moves: [
      ask('kiosk', 'tools/call', { name: 'show_order', arguments: {} }),
      press('kiosk', 'Refund'),
      press('kiosk', 'Offers'),
      ask('kiosk', 'tools/call', { name: 'show_menu', arguments: {} }),
    ],
    notes: [
      {
        at: 'apps:error',
        about: 'refund',
        say: 'A view may call only those tools of its own server that are visible to apps.',
      },
      {
        at: 'apps:press',
        about: 'Offers',
        say: 'The view fetches from a domain that it did not declare. The browser blocks that, so no arrow follows.',
      },
    ],
  },
];
