import type { Scenario } from '../../trace/scenario';
import { backup } from '../samples/backup/sample';
import { checkTheWeather } from '../samples/calendar/sample';
import { restaurant } from '../samples/restaurant/sample';
import { buyTea } from '../samples/shop/sample';
import { trains } from '../samples/trains/sample';

export const CONNECTING_A_CLIENT: readonly Scenario[] = [
  {
    id: 'two-servers',
    title: 'Two servers, kept apart',
    summary:
      'One question needs a calendar and a forecast. At the end, “Who sees what” shows how little each server learns.',
    servers: [
      { name: 'calendar', sample: 'calendar' },
      { name: 'weather', sample: 'weather' },
    ],
    transport: 'stdio',
    prompt: checkTheWeather.prompt,
    closingSlide: 'who-sees-what',
    notes: [
      { at: 'connect', about: 'weather', say: 'A second server needs a second client.' },
      {
        at: 'consent-request',
        about: 'forecast',
        say: 'These arguments came from your calendar. This is where data passes from one server to another.',
      },
      {
        at: 'request:tools/call',
        about: 'forecast',
        say: 'The weather server gets a city and a date, and is not told why.',
      },
    ],
  },
  {
    id: 'tool-error',
    title: 'An error, and recovery',
    summary:
      'The model guesses a station name. The server says what is wrong with it, and the model tries again.',
    servers: [{ name: 'trains', sample: 'trains' }],
    transport: 'stdio',
    prompt: trains.script.prompt,
    notes: [],
  },
  {
    id: 'progress',
    title: 'A call with progress',
    summary:
      'A backup takes more than a minute. Over HTTP its one response is a stream: progress first, then the result.',
    servers: [{ name: 'backup', sample: 'backup' }],
    transport: 'http',
    client: { wantsProgress: true },
    prompt: backup.script.prompt,
    notes: [{ at: 'request:tools/call', say: 'A `progressToken` in `_meta` asks for progress.' }],
  },
  {
    id: 'version-mismatch',
    title: 'A version mismatch',
    summary:
      'The client prefers a made-up revision from 2099. The server refuses it, and the client tries again with a revision that they share.',
    servers: [{ name: 'weather', sample: 'weather' }],
    transport: 'stdio',
    client: { versions: ['2099-01-01', '2026-07-28'] },
    notes: [
      {
        at: 'request:tools/list',
        say: 'The server remembers no agreement, so this request states its `protocolVersion` again.',
      },
    ],
  },
  {
    id: 'missing-capability',
    title: 'A missing capability',
    summary:
      'The same booking, from a client that does not say it can show a form. The server is not allowed to ask, so it refuses.',
    servers: [{ name: 'restaurant', sample: 'restaurant' }],
    transport: 'stdio',
    client: { capabilities: {} },
    prompt: restaurant.script.prompt,
    notes: [
      { at: 'request:tools/call', say: 'This time `clientCapabilities`, in `_meta`, is empty.' },
    ],
  },
  {
    id: 'cart',
    title: 'A cart with a handle',
    summary:
      'Three calls share one cart, with no session. Watch its id, the handle, go from a result into the next calls.',
    servers: [{ name: 'shop', sample: 'shop' }],
    transport: 'http',
    prompt: buyTea.prompt,
    notes: [
      {
        at: 'result:tools/call',
        about: 'create_cart',
        say: '`cartId` is the handle. To the protocol it is a string like any other.',
      },
      {
        at: 'tool-result',
        about: 'create_cart',
        say: 'From here on, the model carries the handle.',
      },
      { at: 'tool-call', about: 'add_item', say: 'It has copied `cartId` from the first result.' },
      {
        at: 'request:tools/call',
        about: 'add_item',
        say: 'Only the `cartId` argument links this request to the earlier call.',
      },
    ],
  },
];
