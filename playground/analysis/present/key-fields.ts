import type { RunEvent } from '../../trace/events';
import type { Scenario } from '../../trace/scenario';
import type { Topic } from '../../trace/topic';
import type { Trace } from '../../trace/trace';
import { editOf } from '../explain/edit-of';
import { explainStep } from '../explain/explain-step';
import { noteFor } from '../explain/step';
import { stepOf } from '../explain/step-of';
import { changedTools } from './changed-tools';
import { ADDED_TEXT, type Contents } from './contents-at';
import { changedFields } from './fields';
import { findByName, findByNameOrValue, namedIn, type Found } from './marks';

const BY_TOPIC: Partial<Record<Topic, string[]>> = {
  'request:server/discover': ['method', 'protocolVersion'],
  'result:server/discover': ['supportedVersions', 'capabilities'],
  'request:initialize': ['method', 'protocolVersion'],
  'result:initialize': ['protocolVersion', 'mcp-session-id'],
  'request:tools/list': ['method', 'cursor'],
  'result:tools/list': ['name', 'nextCursor'],
  'request:tools/call': ['name', 'arguments'],
  'result:tools/call': ['isError', 'content', 'structuredContent'],
  'input-required': ['resultType', 'inputRequests'],
  retry: ['id', 'inputResponses', 'requestState'],
  'version-retry': ['protocolVersion'],
  'request:resources/list': ['method', 'cursor'],
  'result:resources/list': ['resources', 'nextCursor'],
  'result:resources/templates/list': ['resourceTemplates'],
  'request:resources/read': ['uri'],
  'result:resources/read': ['contents'],
  'result:prompts/list': ['prompts'],
  'request:prompts/get': ['name', 'arguments'],
  'result:prompts/get': ['messages'],
  'request:completion/complete': ['argument'],
  'result:completion/complete': ['values'],
  'request:subscriptions/listen': ['notifications'],
  'notification:notifications/progress': ['progress', 'total'],
  'notification:notifications/cancelled': ['requestId'],
  'stream-open': ['content-type', 'mcp-session-id'],
  definitions: [ADDED_TEXT, 'name'],
  'tool-call': ['name', 'arguments'],
  tamper: ['requestState'],
  policy: ['name'],
  'consent-request': ['name', 'arguments'],
  input: ['action', 'content'],
};

/** What a deck says of a slide, in place of the scenario's note and the playground's own choice. */
export interface Emphasis {
  notes?: string;
  mark?: readonly string[];
}

interface KeyFields {
  marked: Found[];
  /** What the notes speak of has to be seen, marked or not. */
  named: Found[];
}

interface AtStep {
  scenario: Scenario;
  trace: Trace;
  event: RunEvent;
  position: number;
  contents: Contents;
}

/**
 * What matters at a step: what has been edited, and what a deck says to mark. If it says nothing,
 * what has changed and what the note names. Failing those, it is what that kind of step is for.
 */
export function keyFields(at: AtStep, { notes, mark }: Emphasis): KeyFields {
  const { scenario, trace, event, position, contents } = at;
  const byName = (names: readonly string[] = []): Found[] =>
    names.flatMap((name) => findByName(contents, name) ?? []);
  const spokenOf = (text = ''): Found[] =>
    namedIn(text).flatMap((words) => findByNameOrValue(contents, words) ?? []);

  const step = stepOf(trace, event, position);
  const noted = innermost(spokenOf(notes ?? noteFor(scenario, step)));
  const explanation = explainStep(trace, event, position).text;
  const named = notes === undefined ? [...noted, ...spokenOf(explanation)] : noted;
  const changes = changesAt(at);
  if (mark) {
    const edits = event.type === 'wire' && editOf(trace, event, position) ? changes : [];
    return {
      marked: [...edits, ...byName(mark).map((found) => withStress(found, changes))],
      named,
    };
  }

  const guesses = [
    // The slide says that what is marked has changed, so nothing else may be.
    changedTools(trace, position).length > 0 ? changes : [],
    [...changes, ...noted.map((found) => withStress(found, changes))],
    byName(BY_TOPIC[step.topic]),
    byName(step.topic.startsWith('error:') ? ['code', 'message', 'data'] : []),
    byName(namedIn(explanation)),
    byName(['arguments', 'error_description', 'access-control-allow-origin']),
    byName(['method', 'result']),
  ];
  return { marked: guesses.find((guess) => guess.length > 0) ?? [], named };
}

function changesAt({ trace, event, position, contents }: AtStep): Found[] {
  const edit = event.type === 'wire' ? editOf(trace, event, position) : undefined;
  const fields = edit
    ? changedFields(edit.original.message, contents.json)
    : changedTools(trace, position);
  // Each phrase of an edit begins with the name of what was changed.
  const entries = [...(edit?.headers ?? []), ...(edit?.body ?? [])].flatMap(
    (phrase) => findByName(contents, namedIn(phrase)[0] ?? '')?.entries ?? [],
  );
  return [
    ...fields.map((field) => ({ fields: [field], entries: [] })),
    ...(entries.length > 0 ? [{ fields: [], entries }] : []),
  ];
}

/** In “a `progressToken` in `_meta`”, the second name only says where to look. */
function innermost(all: Found[]): Found[] {
  const outer = all.flatMap(({ fields }) => fields.flatMap(({ path }) => path.slice(0, -1)));
  return all.filter(({ fields }) => !outer.includes(fields[0]?.path.at(-1) ?? ''));
}

/** A field that is marked by its name still shows where it was changed. */
function withStress(found: Found, changes: Found[]): Found {
  const changed = changes.flatMap(({ fields }) => fields);
  const fields = found.fields.map(
    (field) => changed.find(({ path }) => path.join('/') === field.path.join('/')) ?? field,
  );
  return { ...found, fields };
}
