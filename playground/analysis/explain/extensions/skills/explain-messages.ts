import { pickList } from '../../../../protocol/json';
import { isInputRequired, kindOf, methodOf } from '../../../../protocol/message';
import { asList, asString, type SentMessage } from '../../../../protocol/sent';
import type { WireEvent } from '../../../../trace/events';
import type { Trace } from '../../../../trace/trace';
import type { StepExplanation } from '../../explain-step';
import { code, count } from '../../phrasing';
import { MAIN_FILE, pathIn } from './skill-entry';
import { skillsIn } from './skills-in';

/** Words for the extension's requests and their results, and for a read of a skill's file. */
export function explainMessage(
  trace: Trace,
  event: WireEvent,
  position: number,
): StepExplanation | undefined {
  const kind = event.gap || isInputRequired(event.message) ? 'other' : kindOf(event.message);
  if (kind === 'request' && !trace.earlierAttempt(event, position))
    return explainRequest(event.message, pathOf(trace, event.server, event.message));
  if (kind !== 'result') return undefined;
  const request = trace.requestFor(event, position)?.event.message;
  return explainResult(request, event.message, pathOf(trace, event.server, request));
}

/** A URI's scheme does not make it a skill's. Only an entry does. */
function pathOf(trace: Trace, server: string, request: SentMessage): string | undefined {
  const uri = methodOf(request) === 'resources/read' ? asString(request?.params?.uri) : undefined;
  if (uri === undefined) return undefined;
  const paths = skillsIn(trace, server).flatMap((skill) => pathIn(skill.uri, uri) ?? []);
  return paths.includes(MAIN_FILE) ? MAIN_FILE : paths[0];
}

function explainRequest(request: SentMessage, path?: string): StepExplanation | undefined {
  switch (methodOf(request) ?? '') {
    case 'skills/list':
      return {
        title: 'The client asks for the skills',
        text:
          request?.params?.cursor === undefined
            ? 'A skill is a folder of instructions for the model. The server has to declare this extension before it is asked. The client declares nothing.'
            : 'The last page ended with a `cursor`. Sending it back, untouched, gets the next page.',
        spec: 'extension/skills#listing-skills',
      };
    case 'skills/get':
      return {
        title: 'The client asks for one skill’s entry',
        text: 'It names the skill by the `uri` of its `SKILL.md`. That is how a host learns of a skill that is not listed, or whether a listed one has changed.',
        spec: 'extension/skills#getting-a-skill',
      };
    case 'resources/directory/read':
      return {
        title: 'The client lists a folder',
        text: 'It asks what is directly under this `uri`. A client may ask only a server that declares `directoryRead`.',
        spec: 'extension/skills#reading-directories',
      };
    default:
      if (path === undefined) return undefined;
      return {
        title: 'The client reads a skill’s file',
        text: `It asks for ${code(path)} by its \`uri\`, as for any resource. A read only fetches bytes: it loads no skill, and approves none.`,
        spec: 'extension/skills#reading-skill-content',
      };
  }
}

function explainResult(
  request: SentMessage,
  response: SentMessage,
  path?: string,
): StepExplanation | undefined {
  const result = response?.result;
  const more = result?.nextCursor === undefined ? '' : ' `nextCursor` says that there is more.';
  switch (methodOf(request) ?? '') {
    case 'skills/list':
      return {
        title: `The server lists ${count(pickList(result, 'skills').length, 'skill')}`,
        text: `Each entry has the skill’s front matter, such as its \`description\`, and a \`digest\` for every file. No file comes with it, and a host must not fetch one until it is needed.${more}`,
        spec: 'extension/skills#skill-entries',
      };
    case 'skills/get':
      return {
        title: 'The server sends the entry',
        text: 'This is the skill as it is now. If its `resources` differ from those that the user approved, that approval no longer holds.',
        spec: 'extension/skills#getting-a-skill',
      };
    case 'resources/directory/read':
      return {
        title: `The folder holds ${count(asList(result?.resources).length, 'item')}`,
        text: `These \`resources\` are what the server has now. They add nothing to a skill’s entry, so a host still reads only the files that are listed there.${more}`,
        spec: 'extension/skills#directory-reads-and-the-held-entry',
      };
    default:
      if (path === undefined) return undefined;
      return {
        title: `The server sends ${path === MAIN_FILE ? MAIN_FILE : 'a supporting file'}`,
        text: 'The model has seen none of these `contents`. Before it may, a host has to check them against the skill’s entry.',
        spec: 'extension/skills#verification-on-read',
      };
  }
}
