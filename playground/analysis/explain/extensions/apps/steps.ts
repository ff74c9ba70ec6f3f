import { kindOf, methodOf, subjectOf } from '../../../../protocol/message';
import { shorten } from '../../../../protocol/shorten';
import type { RunEvent } from '../../../../trace/events';
import type { AppsEvent, ViewMessage } from '../../../../trace/extensions/apps';
import type { Trace } from '../../../../trace/trace';
import type { Party, Step } from '../../step';
import { requestFor } from './view-records';

const user: Party = { role: 'user' };
const host: Party = { role: 'host' };

type Wording = Pick<Step, 'topic' | 'label'> & Partial<Step>;

export function stepOfApps(trace: Trace, event: AppsEvent, position: number): Step {
  const { server, what } = event;
  const view: Party = { role: 'view', server };
  function arrow(from: Party, to: Party, label: string, rest: Partial<Step> = {}): Step {
    const step: Step = { topic: `apps:${what}`, line: 'host', from, to, server, label, ...rest };
    return { ...step, label: shorten(label), detail: step.detail && shorten(step.detail) };
  }

  switch (event.what) {
    case 'open':
      return arrow(host, view, 'open view', { detail: event.uri, subject: event.tool });
    case 'no-view':
      return arrow(host, user, 'no view', {
        detail: event.uri,
        subject: event.tool,
        tone: 'error',
      });
    case 'press':
      return arrow(user, view, `press ${event.label}`.trim(), { subject: event.label });
    case 'close':
      return arrow(user, host, 'close the view');
    case 'closed':
      return event.limit
        ? arrow(host, view, 'stop view', { tone: 'error' })
        : arrow(host, view, 'remove view');
    case 'message':
    case 'drop': {
      const [from, to] = event.from === 'view' ? [view, host] : [host, view];
      const wording = wordingOf(trace, event, position);
      if (what === 'message') return arrow(from, to, wording.label, wording);
      return arrow(from, from, 'you drop', {
        line: 'plumbing',
        tone: 'meddle',
        detail: wording.label,
      });
    }
  }
}

function wordingOf(trace: Trace, event: ViewMessage, position: number): Wording {
  const { message } = event;
  const request = requestFor(trace, event, position) ?? message;
  const [method, subject] = [methodOf(request) ?? '', subjectOf(request)];
  const response = { line: 'response', subject } as const;

  switch (kindOf(message)) {
    case 'request':
      return {
        topic: `apps:request:${method}`,
        line: 'request',
        label: method,
        detail: subject,
        subject,
      };
    case 'notification': {
      const label = method.replace(/^(?:ui\/)?notifications\//, '');
      return { ...response, topic: `apps:notification:${method}`, label };
    }
    case 'result': {
      const topic = `apps:result:${method}` as const;
      return message?.result?.isError === true
        ? { ...response, topic, label: 'isError', tone: 'error' }
        : { ...response, topic, label: 'result' };
    }
    case 'error': {
      const label = `error ${JSON.stringify(message?.error?.code ?? null)}`;
      return { ...response, topic: 'apps:error', label, tone: 'error' };
    }
    case 'other':
      return { topic: 'apps:stray', line: 'plumbing', label: 'not a message', tone: 'error' };
  }
}

export function rewordCore(_: Trace, event: RunEvent, __: number, step: Step): Step | undefined {
  const isForView = event.type === 'consent-request' && event.askedBy?.extension === 'apps';
  return isForView ? { ...step, label: 'may the view?' } : undefined;
}
