import type { EventOf } from '../../trace/events';
import type { StepExplanation } from './explain-step';
import { code, count } from './phrasing';

type ModelEvent = EventOf<
  'definitions' | 'model-retry' | 'tool-call' | 'tool-result' | 'answer' | 'reply'
>;

/** Explains the steps between the host and the model. */
export function explainModelStep(event: ModelEvent): StepExplanation {
  switch (event.type) {
    case 'definitions':
      return explainDefinitions(event);
    case 'model-retry':
      return { title: 'The provider refuses the request', text: wordRetry(event) };
    case 'tool-call':
      return explainCall(event);
    case 'tool-result':
      return explainResult(event);
    case 'answer':
      if (event.ending) return { title: ENDINGS[event.ending].title, text: wordEnding(event) };
      return {
        title: 'The model answers',
        text: 'It could have made another call. It writes words instead, from what is in its context, and that ends the loop.',
      };
    case 'reply':
      return {
        title: event.ending ? ENDINGS[event.ending].reply : 'The host shows you the answer',
        text: 'The loop has ended. The host keeps the conversation, and no server has seen it.',
      };
  }
}

function explainDefinitions({
  tools,
  leftOut,
  instructions,
  added,
}: EventOf<'definitions'>): StepExplanation {
  const adapted = tools.filter((tool) => tool.adapted).length;
  const sentences = [
    `The host calls the model with your prompt and ${count(tools.length, 'tool definition')}, as in any function calling. Each name starts with its server's, so that two servers cannot clash.`,
    adapted > 0 && `It has adapted ${count(adapted, 'schema')} to what the provider takes.`,
    leftOut && `It leaves out ${count(leftOut.length, 'tool')} that the provider refused.`,
    instructions && "The servers' `instructions` go in the system prompt.",
    added && 'With the prompt goes text that you did not write, shown here first.',
  ];
  return {
    title: 'The host offers the tools to the model',
    text: sentences.filter(Boolean).join(' '),
    spec: 'server/tools#tool-names',
  };
}

function explainCall({ name, together, unreadable }: EventOf<'tool-call'>): StepExplanation {
  const sentences = [
    `The model writes a name, ${code(name)}, and arguments. That is only output: nothing has run, and nothing will unless the host acts on it.`,
    together &&
      `It is one of ${together} calls in this turn. The host takes them in order, and calls the model again when each has a result.`,
    unreadable !== undefined &&
      'These arguments are not a JSON object, so the host will tell the model that instead.',
  ];
  return {
    title: 'The model asks to use a tool',
    text: sentences.filter(Boolean).join(' '),
    spec: 'server/tools#user-interaction-model',
  };
}

function explainResult({ isError, images }: EventOf<'tool-result'>): StepExplanation {
  if (isError) {
    return {
      title: 'The model is told that the call failed',
      text: 'The host adds the failure to the context, marked as an error. The model can read why, and then try something else or tell you.',
      spec: 'server/tools#error-handling',
    };
  }
  return {
    title: 'The host gives the result to the model',
    text: `The host adds the result's \`content\` to the conversation${images ? `, with ${count(images, 'image')},` : ''} and calls the model again. The model sees one call and one result, however many requests that took.`,
    spec: 'server/tools#tool-result',
  };
}

export const ENDINGS = {
  'cut-off': {
    label: 'cut off',
    noun: 'unfinished answer',
    title: 'The model is cut off',
    reply: 'The host shows you an unfinished answer',
    text: 'The model was cut off before it had finished: it ran out of tokens, or of room in its context.',
  },
  refusal: {
    label: 'refusal',
    noun: 'refusal',
    title: 'The model refuses',
    reply: 'The host shows you the refusal',
    text: 'The model, or a filter of its provider, refused to answer.',
  },
};

export function wordEnding({ ending, unmade }: EventOf<'answer'>): string {
  const calls = unmade ? ` It had begun to call ${listOf(unmade)}. No such call is made.` : '';
  return ending ? ENDINGS[ending].text + calls : '';
}

export function wordRetry({ what, tools = [] }: EventOf<'model-retry'>): string {
  const names = listOf(tools.map(({ tool }) => tool));
  const changes: Record<typeof what, string> = {
    simplify: `with a plainer schema for ${names}`,
    'leave-out': `without ${names}, so that the other tools still work`,
    'drop-images': 'without the images in the results',
    'drop-reasoning': 'without the earlier reasoning, whose signatures no longer hold',
    'empty-reasoning': 'with an empty `reasoning_content` on each turn that has none',
    'responses-api': 'through the Responses API, where this model can reason and call tools',
    'reasoning-off': 'through Chat Completions, with reasoning turned off',
  };
  return `The host asks again ${changes[what]}.`;
}

const MOST_NAMES = 3;

function listOf(names: string[]): string {
  const rest = names.length - MOST_NAMES;
  const shown = names.slice(0, MOST_NAMES).map((name) => code(name));
  return new Intl.ListFormat('en-GB').format(rest > 0 ? [...shown, `${rest} more`] : shown);
}
