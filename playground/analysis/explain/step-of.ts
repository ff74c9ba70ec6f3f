import { subjectOf } from '../../protocol/message';
import { shorten } from '../../protocol/shorten';
import type { CoreEvent, RunEvent } from '../../trace/events';
import type { Stop } from '../../trace/scenario';
import type { Trace } from '../../trace/trace';
import { ENDINGS } from './explain-model-step';
import { PROGRAM_STEPS } from './explain-program';
import { EXTENSION_WORDS } from './extensions';
import { plainMessageName } from './message-name';
import { count, duration } from './phrasing';
import { plainText } from './plain-text';
import { shownName } from './shown-name';
import { isMoment, type Party, type Step } from './step';
import { wasCancelled } from './was-cancelled';
import { browserTopic, partiesOf, webStep, webTopic } from './web/web-step';
import { wireStep } from './wire-step';

const user: Party = { role: 'user' };
const model: Party = { role: 'model' };
const host: Party = { role: 'host' };

const INPUT_LABELS = { accept: 'submitted', decline: 'declined', cancel: 'cancelled' };

const POLICY_LABELS = {
  'auto-approved': 'auto-approved',
  'turned-off': 'turned off',
  changed: 'blocked',
};

const TAMPER_LABELS = {
  edit: 'edit it',
  drop: 'drop',
  duplicate: 'duplicate it',
  cut: 'cut it',
};
const CHANGES = {
  add: { label: 'you add it', isOnServer: true },
  remove: { label: 'you remove it', isOnServer: true },
  restart: { label: 'you restart it', isOnServer: true },
  'restart-client': { label: 'you restart it', isOnServer: false },
  kill: { label: 'you kill it', isOnServer: true },
  reroute: { label: 'other replica', isOnServer: true },
  'send-raw': { label: 'you write', isOnServer: false },
  cancel: { label: 'you cancel', isOnServer: false },
};

/** Describes the event at `position`, or a held one if that is the trace's length. */
export function stepOf(trace: Trace, event: RunEvent, position: number): Step {
  if (event.type === 'extension')
    return EXTENSION_WORDS.of(event.extension).stepOf(trace, event, position);
  return EXTENSION_WORDS.loaded.reduce(
    (step, words) => words.reword?.(trace, event, position, step) ?? step,
    coreStep(trace, event, position),
  );
}

function coreStep(trace: Trace, event: CoreEvent, position: number): Step {
  if (event.type === 'page' || event.type === 'browser')
    return webStep(trace, event, position, browserTopic(event));
  const topic = webTopic(trace, event, position);
  if (topic) return webStep(trace, event, position, topic);
  if (event.type === 'wire') return wireStep(trace, event, position);

  const name = 'server' in event ? event.server : undefined;
  const client: Party = { role: 'client', server: name };
  const server: Party = { role: 'server', server: name };
  const arrow = (from: Party, to: Party, label: string, rest: Partial<Step> = {}): Step => ({
    topic: event.type,
    line: from === server || to === server ? 'plumbing' : 'host',
    from,
    to,
    label,
    server: name,
    ...rest,
    ...(rest.detail && { detail: shorten(rest.detail) }),
  });

  switch (event.type) {
    case 'connect':
      return arrow(host, client, event.fallback ? 'start again' : 'start client');
    case 'disconnect':
      return arrow(client, server, shorten(event.signal ?? 'close stdin'));
    case 'log':
      return arrow(server, server, 'log', { detail: plainText(event.text) });
    case 'host-log':
      return arrow(client, client, 'host log', {
        detail: event.text,
        ...(event.isError && { tone: 'error' }),
      });
    case 'exit':
      return arrow(
        server,
        server,
        `exit ${event.code ?? ''}`.trim(),
        event.code === 0 ? {} : { tone: 'error' },
      );
    case 'program':
      return arrow(client, event.what === 'log' ? client : host, PROGRAM_STEPS[event.what].label, {
        detail: event.text,
        ...((event.what === 'throw' || event.what === 'stop') && { tone: 'error' }),
      });
    case 'stream-end':
      if (event.how === 'aborted') return arrow(client, server, 'hang up');
      if (event.why) return arrow(server, client, 'no response', { tone: 'error' });
      if (event.how === 'cut') return arrow(server, client, 'connection lost', { tone: 'error' });
      return arrow(server, client, 'stream ends');
    case 'prompt':
      return arrow(user, host, 'prompt', { detail: event.text });
    case 'definitions':
      return arrow(host, model, `prompt + ${count(event.tools.length, 'tool')}`);
    case 'tool-call':
      return arrow(model, host, 'tool call', { subject: event.name });
    case 'model-retry':
      return arrow(model, host, 'rejected', { tone: 'error' });
    case 'consent-request':
      return arrow(host, user, 'may I?', { detail: event.tool, subject: event.tool, tone: 'ask' });
    case 'consent':
      if (event.isWithdrawn) return arrow(host, user, 'question withdrawn');
      return arrow(user, host, event.allowed ? 'allowed' : 'denied');
    case 'policy':
      return arrow(host, host, POLICY_LABELS[event.what], {
        detail: event.tool,
        subject: event.tool,
      });
    case 'input-request':
      return arrow(host, user, 'question', {
        detail: `from ${shownName(trace, event.server)}`,
        tone: 'ask',
      });
    case 'input':
      if (event.isWithdrawn) return arrow(host, user, 'question withdrawn');
      return arrow(user, host, INPUT_LABELS[event.action]);
    case 'tool-result':
      return arrow(host, model, event.isError ? 'tool error' : 'tool result', {
        subject: event.name,
        ...(event.isError && { topic: 'tool-error', tone: 'error' }),
      });
    case 'answer':
      if (event.ending) return arrow(model, host, ENDINGS[event.ending].label, { tone: 'error' });
      return arrow(model, host, 'answer');
    case 'reply':
      return arrow(host, user, 'reply', { detail: event.text });
    case 'model-turn':
      return arrow(host, model, 'your turn', { tone: 'ask' });
    case 'action':
      return arrow(user, host, 'by hand', { detail: event.method, subject: subjectOf(event) });
    case 'outcome':
      return arrow(host, user, event.freshFor ? 'from the cache' : 'done');
    case 'tamper': {
      const [asker, answerer] = partiesOf(event.original.peer, name);
      const sender = event.original.from === 'client' ? asker : answerer;
      return arrow(sender, sender, `you ${TAMPER_LABELS[event.how]}`, {
        line: 'plumbing',
        tone: 'meddle',
        // A dropped message gets no row of its own, so this row names it.
        ...(event.how === 'drop' && { detail: plainMessageName(trace, event.original, position) }),
      });
    }
    case 'change': {
      if (event.what === 'restart' && event.saved)
        return arrow(server, server, 'restart on save', { tone: 'meddle', detail: event.saved });
      if (event.what === 'restart' && event.capabilities)
        return arrow(client, client, 'other capabilities', { line: 'plumbing', tone: 'meddle' });
      if (event.what === 'cancel-prompt')
        return arrow(user, host, 'you cancel', { tone: 'meddle' });
      const party =
        event.what === 'clock' ? host : CHANGES[event.what].isOnServer ? server : client;
      const label =
        event.what === 'clock' ? `${duration(event.by)} later` : CHANGES[event.what].label;
      return arrow(party, party, label, { line: 'plumbing', tone: 'meddle' });
    }
    case 'failure':
      if (wasCancelled(trace, event)) return arrow(host, user, 'cancelled');
      return arrow(host, user, 'failed', { detail: event.text, tone: 'error' });
  }
}

export function stepAt(trace: Trace, position: number): Step | undefined {
  const event = trace.events[position];
  return event && stepOf(trace, event, position);
}

/** Where a moment is in a trace, or -1 if it has not come. */
export function positionOf(trace: Trace, moment: Stop['after']): number {
  let seen = 0;
  return trace.events.findIndex((_, position) => {
    const step = stepAt(trace, position);
    return step !== undefined && isMoment(step, moment) && ++seen === (moment.occurrence ?? 1);
  });
}
