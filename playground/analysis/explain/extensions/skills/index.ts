import { pick } from '../../../../protocol/json';
import { shorten } from '../../../../protocol/shorten';
import { extensionsInUse } from '../../../../trace/extensions/in-use';
import { count } from '../../phrasing';
import type { ExtensionWords } from '..';
import { EVENT_WORDS, explainHostStep } from './explain-host';
import { explainMessage } from './explain-messages';
import { SKILL_FIELDS } from './fields';
import { isSkillEvent, type SkillEvent } from './in-context';
import { folderNameOf, pathIn } from './skill-entry';

const host = { role: 'host' } as const;

export const words: ExtensionWords = {
  stepOf(_, own) {
    const event = own as SkillEvent;
    const { what, server, skill } = event;
    const subject = 'file' in event ? event.file : skill;
    const name = 'file' in event ? pathIn(skill, subject) : folderNameOf(skill);
    return {
      topic: `skills:${what}`,
      from: host,
      to: host,
      line: 'host',
      label: EVENT_WORDS[what].label,
      detail: shorten(name ?? subject),
      server,
      subject,
      ...((what === 'mismatch' || what === 'declined') && { tone: 'error' }),
    };
  },

  reword(_, event, __, step) {
    if (event.type !== 'wire' || step.topic !== 'result:skills/list') return undefined;
    const skills = pick(event.message?.result, 'skills');
    return Array.isArray(skills) ? { ...step, detail: count(skills.length, 'skill') } : undefined;
  },

  explain(trace, event, position) {
    if (isSkillEvent(event)) return EVENT_WORDS[event.what];
    if (event.type !== 'wire') return explainHostStep(trace, event, position);
    const isUsed = !event.peer && extensionsInUse(trace, event.server).includes('skills');
    return isUsed ? explainMessage(trace, event, position) : undefined;
  },

  fields: SKILL_FIELDS,
};
