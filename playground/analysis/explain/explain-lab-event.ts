import type { EventOf } from '../../trace/events';
import type { Trace } from '../../trace/trace';
import { explainDrop } from './explain-drop';
import type { StepExplanation } from './explain-step';
import { code, duration } from './phrasing';

type LabEvent = EventOf<'action' | 'change' | 'model-turn' | 'outcome' | 'tamper'>;

/** Explains the steps that come from the learner's own experiments. */
export function explainLabEvent(trace: Trace, event: LabEvent, position: number): StepExplanation {
  switch (event.type) {
    case 'model-turn':
      return {
        title: 'You are the model',
        text: 'You have the context and the tool definitions, and nothing else. Write one tool call, or answer in words.',
      };
    case 'action':
      return {
        title: 'You make a request by hand',
        text: `The host sends ${code(event.method)} for you. No model is involved, and asking for it was your consent.`,
      };
    case 'outcome':
      return event.freshFor
        ? {
            title: 'The list comes from the cache',
            text: `Its \`ttlMs\` keeps it fresh for another ${duration(event.freshFor)}, so the host sends nothing. A change notification, or time, would make it stale.`,
            spec: 'server/utilities/caching#freshness-calculation',
          }
        : { title: 'The host shows you the result', text: 'It does not join the model’s context.' };
    case 'tamper':
      if (event.how === 'drop') return explainDrop(trace, event.original, position);
      return TAMPERINGS[event.how];
    case 'change':
      if (event.what === 'restart') return explainRestart(trace, event);
      if (event.what !== 'clock') return CHANGES[event.what];
      return {
        title: `You move the clock by ${duration(event.by)}`,
        text: 'For the servers that time has passed: timers fire, and handles, signed state and cached lists may expire. It counts toward no timeout.',
      };
  }
}

function explainRestart(
  trace: Trace,
  { server, saved, capabilities }: Extract<LabEvent, { what: 'restart' }>,
): StepExplanation {
  if (capabilities) {
    return {
      title: 'You change the client’s capabilities',
      text: `The client starts again, and declares ${code(JSON.stringify(capabilities))}. A server may ask only for what is declared.`,
      spec: 'architecture/index#capability-negotiation',
    };
  }

  const start = trace.events.find((event) => event.type === 'connect' && event.server === server);
  const real = start?.type === 'connect' && start.isLive ? start.transport : undefined;
  if (real === 'http') {
    return {
      title: 'You reconnect',
      text: 'The client starts afresh, and asks again what the server offers. The server itself runs on.',
    };
  }
  const fresh = 'The new process has the current code and an empty memory.';
  if (saved)
    return {
      title: 'You save a file',
      text: `${code(saved)} changed, so the server is restarted. ${fresh}`,
    };
  return {
    title: 'You restart the server',
    text: real ? fresh : `${fresh} It keeps the signing key, so signed state is still good.`,
  };
}

const TAMPERINGS: Record<Exclude<EventOf<'tamper'>['how'], 'drop'>, StepExplanation> = {
  edit: {
    title: 'You edit a message on the wire',
    text: 'This is what its sender wrote, and still believes it sent. The receiver gets your version in the next step, which says what you changed.',
  },
  duplicate: {
    title: 'You duplicate a message',
    text: 'It arrives twice. Nothing in the protocol removes duplicates, so a tool that is called twice runs twice.',
  },
  cut: {
    title: 'You cut the connection',
    text: 'This message was on its way. The client gets no whole message from here on, and the server sees its client hang up.',
    spec: 'basic/transports/streamable-http#cancellation',
  },
};

const CHANGES: Record<Exclude<EventOf<'change'>['what'], 'clock' | 'restart'>, StepExplanation> = {
  add: { title: 'You add a server', text: 'The host will start one more client for it.' },
  remove: {
    title: 'You remove a server',
    text: 'The host closes its client, and no longer offers its tools to the model.',
  },
  'restart-client': {
    title: 'You restart the client',
    text: 'Its open requests are lost, and a new client asks again what the server offers. A server at a URL runs on. One on stdio is the client’s subprocess, so it is started afresh too.',
    spec: 'basic/index#statelessness',
  },
  kill: {
    title: 'You kill the server',
    text: 'Its process ends at once, with no chance to answer or to say why.',
  },
  reroute: {
    title: 'You switch to another replica',
    text: 'Requests now reach a second process behind the same URL. It shares the signing key, and nothing that the first keeps in memory.',
    spec: 'basic/index#statelessness',
  },
  'send-raw': {
    title: 'You write a message yourself',
    text: 'It goes straight onto the wire, past the SDK, which adds nothing and checks nothing.',
  },
  'cancel-prompt': {
    title: 'You cancel the prompt',
    text: 'The host hangs up on the provider. That is not MCP, so no server is told.',
  },
  cancel: {
    title: 'You cancel a request',
    text: 'The host stops waiting at once. The server finds out in a way that depends on the transport.',
    spec: 'basic/patterns/cancellation#transport-specific-cancellation',
  },
};
