import type { Action, Answer } from '../../trace/decision';
import type { Host } from '../host/host';
import type { RealModel } from '../model/real/real-model';
import type { World } from '../sandbox/world';
import type { Gate } from '../wire/gate';
import { replyTo } from './reply-to';

/** Has the host do something that the user asked for. A prompt may be for a real `model`. */
export function act(gate: Gate, host: Host, action: Action, model?: RealModel): void {
  switch (action.type) {
    case 'prompt':
      gate.record(action);
      host.answer(action, model);
      break;

    case 'cancel-prompt':
      // The answer may arrive between the press and this, and nobody is at fault for that.
      if (!host.canCancelPrompt) break;
      gate.record({ type: 'change', what: 'cancel-prompt' });
      host.cancelPrompt();
      break;

    case 'request': {
      const event = { ...action, type: 'action', server: host.server(action.server).name } as const;
      void host.act(event, gate.record(event));
      break;
    }

    case 'send-raw': {
      const { server, text, method } = action;
      const connection = host.connectionTo(server);
      // `Headers` refuses what HTTP cannot carry, before anything is recorded.
      const headers = Object.fromEntries(new Headers(action.headers));
      gate.record({ type: 'change', what: 'send-raw', server });
      connection.sendRaw(text, { method, headers });
      break;
    }

    case 'cancel-request': {
      const open = gate.trace
        .openRequests()
        .findLast(({ position }) => position === (action.request ?? position));
      if (!open) throw new Error('That request is no longer open.');
      const { server } = open.event;
      const connection = host.server(server).current;
      gate.record({ type: 'change', what: 'cancel', server, request: open.position });
      connection?.cancel(open.position);
      break;
    }
  }
}

export function giveAnswer({ trace }: Gate, host: Host, answer: Answer): void {
  const reply = replyTo(trace, trace.length, answer);
  if (!reply) throw new Error(`No open question takes "${answer.type}".`);
  host.user.reply(reply);
}

export async function moveClock({ gate, clock, activity }: World, by: number): Promise<void> {
  if (!(Number.isFinite(by) && by > 0)) throw new Error('The clock can only be moved forward.');
  gate.record({ type: 'change', what: 'clock', by });
  await clock.skip(by, () => activity.rest());
}
