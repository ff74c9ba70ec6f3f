import { isAnswer } from '@/playground/engine/run/reply-to';
import type { Answer, Decision } from '@/playground/trace/decision';

const NAMES: Record<Exclude<Decision['type'], Answer['type'] | 'request'>, string> = {
  prompt: 'a prompt',
  'cancel-prompt': 'a cancelled prompt',
  'send-raw': 'a raw message',
  'cancel-request': 'a cancellation',
  edit: 'an edited message',
  drop: 'a dropped message',
  duplicate: 'a duplicated message',
  cut: 'a cut stream',
  'add-server': 'an added server',
  'remove-server': 'a removed server',
  restart: 'a restart',
  'restart-client': 'a restarted client',
  kill: 'a killed server',
  reroute: 'a change of replica',
  'move-clock': 'a move of the clock',
  extension: 'a step of an extension',
};

/** Such as "a cut stream and an answer". */
export function wordDecisions(decisions: readonly Decision[]): string {
  const names = decisions.map((each) =>
    isAnswer(each) ? 'an answer' : each.type === 'request' ? each.method : NAMES[each.type],
  );
  return new Intl.ListFormat('en-GB').format(new Set(names));
}
