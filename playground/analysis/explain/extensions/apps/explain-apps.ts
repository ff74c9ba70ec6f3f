import { VIEW_LIMITS } from '../../../../protocol/extensions/view-resource';
import { methodOf } from '../../../../protocol/message';
import { asString } from '../../../../protocol/sent';
import type { EventOf, RunEvent } from '../../../../trace/events';
import type { AppsEvent } from '../../../../trace/extensions/apps';
import type { Trace } from '../../../../trace/trace';
import type { StepExplanation } from '../../explain-step';
import { code } from '../../phrasing';
import { explainDrop, explainMessage, place } from './explain-message';
import { isAppsEvent } from './view-records';

const number = (limit: number): string => limit.toLocaleString('en');

export const LIMITS_MET = {
  waiting: `It had more than ${number(VIEW_LIMITS.waiting)} messages waiting at once.`,
  messages: `It went past the limit of ${number(VIEW_LIMITS.messages)} messages.`,
  messageSize: `It sent a message that is nested too deep, or longer than ${number(VIEW_LIMITS.messageSize)} characters.`,
  frame:
    'It broke a rule of its frame, such as by loading another page, or the frame did not load.',
};

export function explainApps(
  trace: Trace,
  event: RunEvent,
  position: number,
): StepExplanation | undefined {
  if (isAppsEvent(event)) return explainOwn(trace, event, position);
  if (event.type === 'wire') return explainRead(trace, event, position);
  if (event.type !== 'consent-request' && event.type !== 'consent') return undefined;

  const question = event.type === 'consent' ? trace.events[event.question] : event;
  const askedBy = question?.type === 'consent-request' ? question.askedBy : undefined;
  const words = askedBy?.extension === 'apps' ? CONSENTS.get(askedBy.method) : undefined;
  if (!words) return undefined;
  if (event.type === 'consent-request')
    return { title: 'The host asks, for the view', text: words.asks, spec: place('sandbox-proxy') };
  if (event.isWithdrawn) {
    return {
      title: 'The host takes the question away',
      text: 'The view that asked is gone, so nobody waits for an answer. The host does not do what it asked for.',
    };
  }
  return event.allowed
    ? { title: 'You allow it', text: words.allowed }
    : {
        title: 'You deny it',
        text: 'Neither the server nor the model learns of it. The view is still owed an answer, and gets an error.',
      };
}

const CONSENTS = new Map(
  Object.entries({
    'tools/call': {
      asks: 'A view is the server’s code, and the host cannot tell your click from its script. A host may ask before it passes a call on, and this one always does.',
      allowed:
        'The host hands the call to the client for the view’s own server. The model is not told.',
    },
    'ui/open-link': {
      asks: 'An address can carry data out of the frame, so this host shows all of it, and opens it only if you agree.',
      allowed: 'The page opens in a tab of its own, which the view cannot see.',
    },
    'ui/message': {
      asks: 'The model would take these words for yours, so this host lets you read them first.',
      allowed: 'The host adds the words to the conversation, as your next prompt.',
    },
  }),
);

function explainOwn(trace: Trace, event: AppsEvent, position: number): StepExplanation {
  switch (event.what) {
    case 'open':
      return {
        title: 'The host opens the view',
        text: 'It runs the HTML in a sandboxed frame, cut off from this page, and from any domain that the resource has not declared. The view has no data yet, and can only post messages to the host.',
        spec: place('1-iframe-sandboxing'),
      };
    case 'no-view':
      return {
        title: 'The view cannot be drawn',
        text: `${code(event.tool)} names ${code(event.uri)}, which gave the host no view. The call is not affected, and the host uses its \`content\` instead.`,
        spec: place('content-requirements'),
      };
    case 'press':
      return {
        title: 'You press a control in the view',
        text: `${event.label ? `It is ${code(event.label)}. ` : ''}This is no message, and a real host sees nothing of it. The playground notes it, so that it can bring a new frame to the same state.`,
        spec: place('3-interactive-phase'),
      };
    case 'close':
      return {
        title: 'You close the view',
        text: 'The host must not simply remove a view that is running. It tells the view first.',
        spec: place('4-cleanup'),
      };
    case 'closed':
      return event.limit
        ? {
            title: 'The host stops the view',
            text: `${LIMITS_MET[event.limit]} The host removes it at once, and what it had not yet delivered is lost.`,
            spec: place('other-risks'),
          }
        : {
            title: 'The host removes the view',
            text: 'Its frame is gone, with all that it kept there. Only what it gave the server or the host remains.',
            spec: place('4-cleanup'),
          };
    case 'message':
      return explainMessage(trace, event, position);
    case 'drop':
      return explainDrop(trace, event, position);
  }
}

function explainRead(
  trace: Trace,
  event: EventOf<'wire'>,
  position: number,
): StepExplanation | undefined {
  const request = event.from === 'client' ? event : trace.requestFor(event, position)?.event;
  const uri = asString(request?.message?.params?.uri);
  if (methodOf(request?.message) !== 'resources/read' || !uri?.startsWith('ui://'))
    return undefined;
  if (event.from === 'client') {
    return {
      title: 'The client fetches a view',
      text: `${code(uri)} is an ordinary resource, which a tool names in \`_meta.ui.resourceUri\`. A host may read it before any call, and keep it.`,
      spec: place('resource-discovery'),
    };
  }
  if (event.message?.result?.contents === undefined) return undefined;
  return {
    title: 'The server sends the view’s HTML',
    text: 'It is a template, the same for every call. Its `mimeType` must be `text/html;profile=mcp-app`. The model is given none of it.',
    spec: place('ui-resource-format'),
  };
}
