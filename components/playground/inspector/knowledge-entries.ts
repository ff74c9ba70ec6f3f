import { count } from '@/playground/analysis/explain/phrasing';
import type { Knowledge } from '@/playground/analysis/explain/who-sees-what';
import { isObject } from '@/playground/protocol/json';
import { methodOf } from '@/playground/protocol/message';
import type { ContextEvent, WireEvent } from '@/playground/trace/events';
import { wireText } from '@/playground/trace/wire-text';

/** One thing that a party has been told, in the inspector or on a slide. */
export interface Entry {
  label: string;
  text: string;
  isCode?: boolean;
  isError?: boolean;
}

/** An event is worded only if it is shown, by `modelEntry`. */
export function modelItems(knowledge: Knowledge['model']): (Entry | ContextEvent)[] {
  const { tools, instructions = [], context } = knowledge;
  const definitions: Entry = {
    label: count(tools.length, 'tool definition'),
    text: tools.map(({ name }) => name).join(', '),
    isCode: true,
  };
  const advice = instructions.map(({ server, text }) => ({
    label: `Instructions from ${server}`,
    text,
  }));
  return context.length > 0 ? [definitions, ...advice, ...context.flatMap(withItsWords)] : [];
}

export function modelEntry(item: Entry | ContextEvent): Entry {
  return 'type' in item ? contextEntry(item) : item;
}

export function receivedEntry(event: WireEvent): Entry {
  if (event.peer && event.request) {
    const label = `${event.request.method}${event.peer === 'server-page' ? ', from your browser' : ''}`;
    return { label, text: `${event.request.url} ${wireText(event)}`, isCode: true };
  }
  const method = methodOf(event.message);
  if (method === undefined) return { label: 'Other', text: wireText(event), isCode: true };

  const params = event.message?.params;
  const fields = Object.entries(isObject(params) ? params : {}).filter(([key]) => key !== '_meta');
  const text = fields.map(([key, value]) => `${key}: ${JSON.stringify(value)}`).join(', ');
  return { label: method, text, isCode: true };
}

function withItsWords(event: ContextEvent): (Entry | ContextEvent)[] {
  if (event.type === 'prompt') return [...(event.added ?? []), event];
  const text = event.type === 'tool-call' && event.text;
  return text ? [{ label: 'Says', text }, event] : [event];
}

function contextEntry(event: ContextEvent): Entry {
  switch (event.type) {
    case 'prompt':
      return { label: 'Prompt', text: event.text };
    case 'tool-call':
      return {
        label: 'Call',
        text: `${event.name}(${event.unreadable ?? JSON.stringify(event.arguments)})`,
        isCode: true,
      };
    case 'tool-result':
      return {
        label: event.isError
          ? 'Error'
          : `Result${event.images ? `, with ${count(event.images, 'image')}` : ''}`,
        text: event.text,
        isError: event.isError,
        isCode: /^[{[]/.test(event.text),
      };
    case 'answer':
      if (!event.ending) return { label: 'Answer', text: event.text };
      return {
        label: event.ending === 'refusal' ? 'Refusal' : 'Cut off',
        text: event.text,
        isError: true,
      };
  }
}
