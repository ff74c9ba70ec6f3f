import type { EventOf, RunEvent } from '../../trace/events';
import type { Trace } from '../../trace/trace';
import { editInWords, editOf } from './edit-of';
import { explainFailure, explainLoss } from './explain-drop';
import {
  AGREED_TO_VISIT,
  agreesToVisit,
  explainInputRequest,
  explainPolicy,
} from './explain-host-step';
import { explainLabEvent } from './explain-lab-event';
import { GAPS, HOST_LOG, LOGGED_START } from './explain-logged';
import { explainModelStep } from './explain-model-step';
import { PROGRAM_STEPS } from './explain-program';
import { explainWire } from './explain-wire';
import { EXTENSION_WORDS } from './extensions';
import { code } from './phrasing';
import { shownName } from './shown-name';
import type { Explanation } from './spec';
import { browserTopic, webTopic } from './web/web-step';
import { WEB_WORDS } from './web/web-words';

export interface StepExplanation extends Explanation {
  title: string;
}

/** Says what happened at one event, and why. */
export function explainStep(trace: Trace, event: RunEvent, position: number): StepExplanation {
  const explanation = explainEvent(trace, event, position);
  const edit = event.type === 'wire' && editOf(trace, event, position);
  return edit ? { ...explanation, text: `${editInWords(edit)} ${explanation.text}` } : explanation;
}

function explainEvent(trace: Trace, event: RunEvent, position: number): StepExplanation {
  for (const words of EXTENSION_WORDS.loaded) {
    const explanation = words.explain(trace, event, position);
    if (explanation) return explanation;
  }
  if (event.type === 'extension') throw new Error(`There are no words for "${event.what}".`);
  if (event.type === 'page' || event.type === 'browser') return WEB_WORDS[browserTopic(event)];
  const topic = webTopic(trace, event, position);
  if (topic) return WEB_WORDS[topic];

  switch (event.type) {
    case 'wire':
      return event.gap ? GAPS[event.gap] : explainWire(trace, event, position);
    case 'connect':
      return (
        explainLoss(trace, event, position) ?? explainConnect(event, shownName(trace, event.server))
      );
    case 'stream-end':
      return event.why
        ? { title: 'No response came', text: event.why.replaceAll('`', "'") }
        : STREAM_ENDS[event.how];
    case 'disconnect':
      return {
        title: event.signal ? 'The host signals the server' : 'The client closes stdin',
        text: event.signal
          ? `It sends ${code(event.signal)}. To end a server, a client should first close its stdin, and signal it only if it does not exit.`
          : 'There is no goodbye message. A server should exit when its input ends.',
        spec: 'basic/transports/stdio#shutdown',
      };
    case 'log':
      return {
        title: 'The server writes to its log',
        text: 'This is for people, and is no part of the protocol. It goes to stderr, where a local host can read it but a remote one cannot. It need not mean that anything is wrong.',
        spec: 'basic/transports/stdio',
      };
    case 'host-log':
      return HOST_LOG;
    case 'exit':
      return {
        title: `The server exits${event.code === undefined ? '' : ` with code ${event.code}`}`,
        text:
          event.code === 0
            ? 'Its process has ended normally, and whatever it kept in memory is gone.'
            : 'Any request that it had not answered is lost. There is no session to rebuild, so a client can start it again and repeat the request.',
        spec: `basic/transports/stdio#${event.code === 0 ? 'shutdown' : 'unexpected-termination'}`,
      };
    case 'program':
      return PROGRAM_STEPS[event.what];
    case 'prompt':
      return {
        title: 'You ask for something',
        text: 'The host adds your words to the conversation. It keeps that for the model, and does not send it to servers.',
        spec: 'architecture/index#design-principles',
      };
    case 'consent-request':
      return {
        title: 'The host asks for your consent',
        text: 'The server has heard nothing of this call yet. Only the host is placed to stop it.',
        spec: 'server/tools#user-interaction-model',
      };
    case 'consent':
      return event.allowed
        ? {
            title: 'You allow the call',
            text: 'The host hands the call to the client for that server. To see the other path, go Back and deny it.',
          }
        : {
            title: 'You deny the call',
            text: 'No `tools/call` is sent, so the server never learns of it. The model is still owed a result, and is told that you said no.',
          };
    case 'policy':
      return explainPolicy(event);
    case 'input-request':
      return explainInputRequest(event);
    case 'input':
      if (event.isWithdrawn) return WITHDRAWN;
      if (agreesToVisit(trace, event)) return AGREED_TO_VISIT;
      return { ...INPUTS[event.action], spec: 'client/elicitation#response-actions' };
    case 'definitions':
    case 'model-retry':
    case 'tool-call':
    case 'tool-result':
    case 'answer':
    case 'reply':
      return explainModelStep(event);
    case 'model-turn':
    case 'action':
    case 'outcome':
    case 'tamper':
    case 'change':
      return explainLabEvent(trace, event, position);
    case 'failure':
      return explainFailure(trace, event, position);
  }
}

function explainConnect(event: EventOf<'connect'>, server: string): StepExplanation {
  const { transport, target, fallback, isLogged, isRecorded } = event;
  if (isLogged ?? isRecorded) return LOGGED_START;
  if (fallback) {
    return {
      title: 'The client starts the server again',
      text: `It met \`server/discover\` ${fallback === 'exit' ? 'by exiting' : 'with silence'}, as some older servers do. This time the client will open with the old handshake.`,
      spec: 'basic/transports/stdio#backward-compatibility',
    };
  }

  const title = 'The host starts a client';
  return transport === 'stdio'
    ? {
        title,
        text: `This client serves ${code(server)} and no other server. It launches the server as a subprocess, and will write to its stdin and read from its stdout.`,
        spec: 'basic/transports/stdio',
      }
    : {
        title,
        text: `This client serves ${code(server)} and no other server. There is nothing to open: each request will be its own POST to ${code(target)}.`,
        spec: 'basic/transports/streamable-http#sending-messages',
      };
}

const WITHDRAWN: StepExplanation = {
  title: 'The host takes the question away',
  text: 'An older server asks with a request of its own. The server has cancelled that request, or its connection has ended, so nobody waits for an answer, and none is sent.',
};

const INPUTS: Record<EventOf<'input'>['action'], Omit<StepExplanation, 'spec'>> = {
  accept: {
    title: 'You answer',
    text: 'The request that asked is already over, so the client will carry your answer in a new one.',
  },
  decline: {
    title: 'You decline',
    text: '`decline` is a clear no. Unlike denying the call, it does reach the server, which decides what to do without an answer.',
  },
  cancel: {
    title: 'You cancel',
    text: '`cancel` means that you dismissed the question without choosing. The server is told, and might ask again another time.',
  },
};

const STREAM_ENDS: Record<EventOf<'stream-end'>['how'], StepExplanation> = {
  closed: {
    title: 'The stream ends',
    text: 'It belonged to one request. The next request gets a response of its own.',
    spec: 'basic/transports/streamable-http#receiving-messages',
  },
  aborted: {
    title: 'The client hangs up',
    text: 'Over HTTP there is no message for cancelling. The client closes the response, and the server must take that as cancellation.',
    spec: 'basic/transports/streamable-http#cancellation',
  },
  cut: {
    title: 'The connection is lost',
    text: 'A response cannot be resumed. To get an answer, the client must send the request again with a new id.',
    spec: 'changelog#major-changes',
  },
};
