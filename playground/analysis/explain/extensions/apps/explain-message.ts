import { ERROR } from '../../../../protocol/error-codes';
import { kindOf, methodOf } from '../../../../protocol/message';
import type { ViewMessage } from '../../../../trace/extensions/apps';
import type { Trace } from '../../../../trace/trace';
import type { StepExplanation } from '../../explain-step';
import { code } from '../../phrasing';
import type { SpecPlace } from '../../spec';
import { requestFor } from './view-records';

export function place(heading: string): SpecPlace {
  return `extension/apps#${heading}`;
}

type Words = [title: string, text: string];

interface Method {
  heading: string;
  sent: Words;
  answered?: Words;
  /** What comes of dropping it, or the answer to it. */
  lost?: string;
}

const ASKS = 'requests-view--host';
const TELLS = 'notifications-host--view';
const STANDARD = 'standard-mcp-messages';

// prettier-ignore
const METHODS = new Map<string | undefined, Method>(Object.entries({
  'ui/initialize': {
    heading: 'app-capabilities-in-uiinitialize',
    sent: ['The view greets the host', 'This is JSON-RPC over `postMessage`, and the server sees none of it. Unlike MCP 2026-07-28, this link begins with a handshake. The view speaks first, with its `appCapabilities`.'],
    answered: ['The host says what it offers', '`hostCapabilities` is what the view may ask for. `hostContext` says where it is shown, such as the `theme` to match.'],
    lost: 'The handshake never ends, so the host must send the view nothing, and it stays empty.',
  },
  'ui/notifications/initialized': {
    heading: 'sandbox-proxy',
    sent: ['The view is ready', 'That ends the handshake. Until now, the host was not allowed to send it any request or notification.'],
    lost: 'The host never learns that the view is ready, so it must send it nothing, and it stays empty.',
  },
  'ui/notifications/tool-input': {
    heading: TELLS,
    sent: ['The view gets the call’s arguments', 'The host must send the `arguments` once, and before the result. For a slow call, they let a view show what it is waiting for. This host adds the schema’s default for any that the call left out.'],
    lost: 'The host does not send the arguments again. A view that needs only the result will not miss them.',
  },
  'ui/notifications/tool-result': {
    heading: TELLS,
    sent: ['The view gets the result', 'The host passes on the whole result. `content` is written for the model, and `structuredContent` is the data for the view to draw.'],
    lost: 'A notification is never sent again, so the view goes on waiting. The model still gets the result’s text.',
  },
  'ui/notifications/tool-cancelled': {
    heading: TELLS,
    sent: ['The view is told that no result will come', 'The call was cancelled, or failed with no result. Without this, the view would wait for ever. A result with `isError` is still a result, and would come as one.'],
  },
  'tools/call': {
    heading: '3-interactive-updates',
    sent: ['The view asks for a tool call', 'It has no connection of its own, so it asks the host. What happens to the call is now up to the host.'],
    answered: ['The view gets its answer', 'The host passes the server’s result on. The model has seen neither the call nor the result.'],
  },
  'resources/read': {
    heading: STANDARD,
    sent: ['The view asks for a resource', 'The host reads the `uri` from the view’s own server. So a view can get data with no access to the network.'],
    answered: ['The view gets the resource', 'The host passes the server’s `contents` on. The model is given none of it.'],
  },
  'resources/list': {
    heading: 'sandbox-proxy',
    sent: ['The view asks what there is to read', 'The host puts the same request to the view’s own server.'],
  },
  ping: {
    heading: STANDARD,
    sent: ['The view checks that the host is there', 'The host answers `ping` by itself. The server is not asked.'],
  },
  'notifications/message': {
    heading: STANDARD,
    sent: ['The view writes to the host’s log', 'Its `data` is for whoever debugs the view. Neither the model nor the server gets it.'],
  },
  'ui/update-model-context': {
    heading: ASKS,
    sent: ['The view leaves a note for the model', 'The model cannot see a view, or what you do in it. This `content` tells it, at your next prompt. Each update replaces the one before.'],
    answered: ['The host keeps the note', 'The model is not called now. It gets the note with the next prompt.'],
    lost: 'The view is never answered. If the host did not get the note, the model will not either.',
  },
  'ui/message': {
    heading: ASKS,
    sent: ['The view wants to speak for you', 'Its `content` would join the conversation as your words. Unlike an update of the context, it makes the model answer.'],
  },
  'ui/open-link': {
    heading: ASKS,
    sent: ['The view asks to open a link', 'A sandboxed frame cannot open a tab, so it gives the host the `url`.'],
  },
  'ui/request-display-mode': {
    heading: 'display-modes',
    sent: ['The view asks for another display mode', 'The host decides, and if the view listed its modes in the handshake, it must not choose another `mode`.'],
    answered: ['The host says which mode it has chosen', 'This is the `mode` that the view now has, which need not be the one that was asked for.'],
  },
  'ui/notifications/request-teardown': {
    heading: '4-cleanup',
    sent: ['The view asks to be closed', 'The host decides. This notification is in the extension’s SDK, and is newer than its specification.'],
  },
  'ui/resource-teardown': {
    heading: TELLS,
    sent: ['The host tells the view that it will be removed', 'It must send this before it removes a view, and should wait for the answer, so that the view can save its work.'],
    answered: ['The view is ready to go', 'The host may now remove its frame.'],
    lost: 'The host does not wait for ever, and removes the view all the same.',
  },
} satisfies Record<string, Method>));

export function explainMessage(
  trace: Trace,
  event: ViewMessage,
  position: number,
): StepExplanation {
  const { message, from } = event;
  const kind = kindOf(message);
  const request = requestFor(trace, event, position);
  const name = methodOf(request ?? message);
  const method = METHODS.get(name);
  const spec = place(method?.heading ?? '2-auditable-communication');
  const say = ([title, text]: Words): StepExplanation => ({ title, text, spec });

  if (kind === 'other')
    return say(['The view posts something else', 'It is not JSON-RPC, so the host refuses it.']);
  if (kind === 'error') return say(wordError(event, name));
  if (kind === 'result')
    return say(method?.answered ?? [`The ${from} answers`, `That settles ${code(name)}.`]);
  const fate = kind === 'request' ? 'will answer with an error' : 'ignores it';
  return say(
    method?.sent ?? [
      `The ${from} sends ${kind === 'request' ? 'a request' : 'a notification'}`,
      `This host does not know ${code(name)}, and ${fate}.`,
    ],
  );
}

function wordError({ from, message }: ViewMessage, method: string | undefined): Words {
  if (from === 'view') return ['The view answers with an error', 'The host goes on regardless.'];
  const isCallRefused = method === 'tools/call' && message?.error?.code === ERROR.invalidParams;
  return [
    'The view gets an error',
    isCallRefused
      ? 'The `message` says why. A host must refuse a tool whose `visibility` lacks `app`, and can do so without asking you or the server.'
      : 'The `message` says why. A view should expect any request to be refused, and tell the user.',
  ];
}

export function explainDrop(trace: Trace, event: ViewMessage, position: number): StepExplanation {
  const method = METHODS.get(methodOf(requestFor(trace, event, position) ?? event.message));
  const usual =
    kindOf(event.message) === 'notification'
      ? 'Nothing answers a notification, so its sender never finds out.'
      : 'The view goes on waiting for an answer, unless it has a timeout of its own.';
  return {
    title: `You drop a message ${event.from === 'view' ? 'from' : 'to'} the view`,
    text: method?.lost ?? usual,
  };
}
