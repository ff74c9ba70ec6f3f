import type { OfferedTool, RunEvent } from '../../../../trace/events';
import type { Trace } from '../../../../trace/trace';
import { explainModelStep } from '../../explain-model-step';
import type { StepExplanation } from '../../explain-step';
import { LOAD_SKILL, type SkillEvent } from './in-context';

export const EVENT_WORDS: Record<SkillEvent['what'], StepExplanation & { label: string }> = {
  verified: {
    label: 'verified',
    title: 'The host checks the file',
    text: 'Its size and its SHA-256 are those in the entry that you allowed. That shows that it has not changed since. It does not show that it is harmless, because the same server wrote both.',
    spec: 'extension/skills#digests-are-not-a-trust-anchor',
  },
  unverified: {
    label: 'unverified',
    title: 'The host has no digest to check',
    text: 'The skill is dynamic: its entry lists no files, so an approval cannot be bound to them. This host asks you before every read, and tells the model that the text is unchecked.',
    spec: 'extension/skills#resources',
  },
  mismatch: {
    label: 'mismatch',
    title: 'The host refuses the file',
    text: 'It is not what the skill’s entry describes, so none of it goes to the model. It may be damaged, tampered with or only newer, and so the host asks for the entry again.',
    spec: 'extension/skills#verification-on-read',
  },
  changed: {
    label: 'changed',
    title: 'The skill has changed',
    text: 'Your approval was for the files and digests of an earlier entry, so it is revoked. The model gets no more of this skill until it loads it again, and you allow that.',
    spec: 'extension/skills#security-considerations',
  },
  declined: {
    label: 'declined',
    title: 'The host declines a skill',
    text: 'Its entry is not valid, or is over the limits, so the model is not offered it and cannot load it.',
    spec: 'extension/skills#skill-entries',
  },
};

/** Words for the steps between host, model and user, where they are about a skill. */
export function explainHostStep(
  trace: Trace,
  event: RunEvent,
  position: number,
): StepExplanation | undefined {
  if (event.type === 'definitions' && event.tools.some(isOwn)) {
    return {
      title: 'The host offers tools and skills to the model',
      text: `${explainModelStep(event).text} The host has added tools of its own for skills. The \`description\` of \`${LOAD_SKILL}\` has each skill’s name, description and URI, and the model gets no more than that.`,
      spec: 'extension/skills#lazy-retrieval',
    };
  }
  if (event.type === 'tool-call' || event.type === 'tool-result') {
    const tool = hostToolOf(trace, event.name, position);
    if (event.type === 'tool-call') return tool && CALLS[tool];
    return tool && (event.isError ? NOTHING_GIVEN : RESULTS[tool]);
  }
  const asked = event.type === 'consent' ? trace.events[event.question] : event;
  if (asked?.type !== 'consent-request' || !isOwn(asked)) return undefined;
  if (event.type !== 'consent') return CONSENT_REQUEST;
  return event.allowed ? ALLOWED : DENIED;
}

function isOwn({ extension }: Pick<OfferedTool, 'extension'>): boolean {
  return extension === 'skills';
}

function hostToolOf(trace: Trace, name: string, position: number): 'load' | 'read' | undefined {
  const offered = trace.events.findLast((each, at) => at < position && each.type === 'definitions');
  const tools = offered?.type === 'definitions' ? offered.tools : [];
  const found = tools.find(({ definition }) => definition.name === name);
  if (!found || !isOwn(found)) return undefined;
  return found.tool === LOAD_SKILL ? 'load' : 'read';
}

const CALLS: Record<'load' | 'read', StepExplanation> = {
  load: {
    title: 'The model asks to load a skill',
    text: 'It names the skill by its `uri`, and the tool’s name says on which server. The tool is the host’s own, so no `tools/call` will be sent.',
    spec: 'extension/skills#skill-uris',
  },
  read: {
    title: 'The model asks for a supporting file',
    text: 'The `path` is relative to the skill’s folder. The host reads it only if the skill is loaded, only from that skill’s server, and only if its entry lists the file.',
    spec: 'extension/skills#the-acting-window-and-the-held-entry',
  },
};

const RESULTS: Record<'load' | 'read', StepExplanation> = {
  load: {
    title: 'The skill enters the model’s context',
    text: 'The host has put the server’s name before the text, so the model can tell it from your words. Of the skill’s other files, the model has only the names.',
    spec: 'extension/skills#security-considerations',
  },
  read: {
    title: 'The file enters the model’s context',
    text: 'It too is marked with its server’s name. It is only text: even if it is a script, this host has no way to run it.',
    spec: 'extension/skills#security-considerations',
  },
};

const NOTHING_GIVEN: StepExplanation = {
  title: 'The model is told that it cannot have this',
  text: 'The host says why, and adds nothing from the file to the context.',
  spec: 'extension/skills#verification-on-read',
};

const CONSENT_REQUEST: StepExplanation = {
  title: 'The host asks before it lets a skill in',
  text: 'A skill is text that the model is likely to follow, so the host names the server that it comes from. Nothing has been sent for this call yet.',
  spec: 'extension/skills#security-considerations',
};

const ALLOWED: StepExplanation = {
  title: 'You allow it',
  text: 'Allowing a skill covers the files and digests that its entry lists now, and no others. It grants no tool: each call still needs your consent.',
  spec: 'extension/skills#security-considerations',
};

const DENIED: StepExplanation = {
  title: 'You deny it',
  text: 'Nothing is read, so the server never learns of it. The model is told that you said no.',
};
