import { GALLERY } from '../content/samples';
import type { Tour } from '../content/samples/sample';
import type { Run } from '../engine/run/run';
import { pick, pickList, pickText } from '../protocol/json';
import type { Decision } from '../trace/decision';
import type { TransportKind } from '../trace/events';
import { messages, play, scenario } from './runs';

const MINUTE = 60_000;

export function ask(server: string, method: string, params = {}): Decision {
  return { type: 'request', server, method, params };
}

export function call(server: string, name: string, input = {}): Decision {
  return ask(server, 'tools/call', { name, arguments: input });
}

export function press(server: string, label: string, view = 1): Decision {
  return { type: 'extension', extension: 'apps', server, view, what: 'press', label };
}

export function wait(minutes: number): Decision {
  return { type: 'move-clock', by: minutes * MINUTE };
}

export function submit(content: Record<string, unknown> = {}): Decision {
  return { type: 'submit', content };
}

function userOf(server: string): Parameters<Tour>[0] {
  return {
    call: (tool, input) => call(server, tool, input),
    read: (uri) => ask(server, 'resources/read', { uri }),
    request: (method, params) => ask(server, method, params),
    listen: (notifications) => ask(server, 'subscriptions/listen', { notifications }),
    prompt: ({ prompt }) => ({ type: 'prompt', text: prompt }),
    press: (label) => press(server, label),
    submit,
    wait,
    allow: { type: 'allow' },
    cancel: { type: 'cancel-request' },
  };
}

const files = import.meta.glob<{ tour?: Tour }>('../content/samples/*/sample.ts', { eager: true });

/** The decisions of each sample's tour, by the name of its folder. */
export const TOURS: Record<string, Decision[]> = Object.fromEntries(
  Object.entries(files).map(([file, { tour }]) => {
    const name = file.split('/').at(-2);
    return [name, tour?.(userOf(name))];
  }),
);

/** The samples that are meant to keep every rule. */
export const WELL_BEHAVED = GALLERY.filter(({ isBroken }) => !isBroken).map(({ name }) => name);

/** Plays a sample's scenario: its tour, unless other decisions are given. */
export function tour(name: string, transport: TransportKind, decisions = TOURS[name]) {
  return play(scenario(`sample-${name}`, { transport }), decisions);
}

/** The first text of each tool result, in order. A task has its own one level further in. */
export function toolTexts(run: Run) {
  return messages(run, 'server').flatMap((message) => {
    const result = pick(message, 'result', 'result') ?? message?.result;
    return pickText(pickList(result, 'content')[0], 'text') ?? [];
  });
}
