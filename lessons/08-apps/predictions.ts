import type { Prediction } from '../schema';

const predictions: Prediction[] = [
  {
    id: 'after-the-views-handshake',
    scenario: 'app-view',
    after: { at: 'apps:notification:ui/notifications/initialized' },
    prompt:
      '`show_seats` got no arguments, and the host has its result. The view has ended its handshake, and has no seats yet. Which message comes next?',
    options: [
      {
        id: 'result',
        text: 'The host sends the view the result of the call',
        explanation:
          'The result comes one message later. The host MUST send the arguments first, even if there are none and the call is already over.',
        message: { topic: 'apps:notification:ui/notifications/tool-result' },
      },
      {
        id: 'calls-again',
        text: 'The view asks the host to call the tool again',
        explanation:
          'A view belongs to a call that was already made, and the host tells it about that call. The view does not have to ask for its first data.',
        message: { topic: 'apps:request:tools/call' },
      },
      {
        id: 'input',
        text: 'The host sends the view the input of the call',
        right: true,
        explanation:
          '`ui/notifications/tool-input` always comes before the result, even with empty arguments. So a view sees the same order whether it opens before or after the tool has finished.',
        message: { topic: 'apps:notification:ui/notifications/tool-input' },
      },
      {
        id: 'reads',
        text: 'The view asks the host to read a list of seats',
        explanation:
          'A view may read its server’s resources, but it does not need to here. The seats are in the result of the call, which the host will send without being asked.',
        message: { topic: 'apps:request:resources/read' },
      },
    ],
  },
  {
    id: 'after-a-forbidden-call',
    scenario: 'app-refused',
    after: { at: 'apps:request:tools/call' },
    prompt:
      'You press Refund. The view calls its own server’s `refund`, whose `visibility` is `["model"]`. Which message comes next?',
    options: [
      {
        id: 'refused',
        text: 'The host answers the view’s call with an error',
        right: true,
        explanation:
          'The host MUST reject a view’s call to a tool whose `visibility` does not have `app`. This host does not even ask you, and the server never learns of the call.',
        message: { topic: 'apps:error' },
      },
      {
        id: 'passed-on',
        text: 'The client passes the call on to the server',
        explanation:
          'It is not enough that both come from one server, or that you pressed the button. The host cannot know what a press meant, so it goes by the tool’s `visibility`.',
        message: { topic: 'request:tools/call' },
      },
      {
        id: 'removed',
        text: 'The host tells the view that it will be closed',
        explanation:
          'The host has to refuse only the call. The view stays open, so it can show the user what went wrong.',
        message: { topic: 'apps:request:ui/resource-teardown' },
      },
    ],
  },
];

export default predictions;
