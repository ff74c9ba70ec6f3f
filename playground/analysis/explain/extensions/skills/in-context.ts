import type { EventOf, OfferedTool, RunEvent } from '../../../../trace/events';

/** The two tools that the host makes for each server with skills. No server declares them. */
export const LOAD_SKILL = 'load_skill';
export const READ_SKILL_FILE = 'read_skill_file';

export type SkillEvent = Extract<EventOf<'extension'>, { extension: 'skills' }>;
type FileCheck = Extract<SkillEvent, { file: string }>;

export function isSkillEvent(event: RunEvent | undefined): event is SkillEvent {
  return event?.type === 'extension' && event.extension === 'skills';
}

interface SkillsInContext {
  /** For each server, the tool whose description names its skills. */
  catalogues: OfferedTool[];
  /** The files whose text the model has been given, in that order. */
  files: FileCheck[];
}

/** What the model has of any skill after these events. It takes the same events as `whoSeesWhat`. */
export function skillsInContext(events: readonly RunEvent[]): SkillsInContext {
  let catalogues: OfferedTool[] = [];
  let files: FileCheck[] = [];
  let checked: FileCheck | undefined;
  const unsentPrompts: EventOf<'prompt'>[] = [];

  for (const event of events) {
    if (event.type === 'prompt') unsentPrompts.push(event);
    if (event.type === 'definitions') {
      catalogues = event.tools.filter((each) => each.extension && each.tool === LOAD_SKILL);
      if (unsentPrompts.shift()?.isFresh) files = [];
    }
    if (event.type === 'model-retry') {
      catalogues = catalogues.flatMap((given) => {
        const changed = event.tools?.find((each) => each.definition.name === given.definition.name);
        return changed && event.what === 'leave-out' ? [] : (changed ?? given);
      });
    }
    // A file that has passed is still the host's alone, until its result is handed over.
    if (isSkillEvent(event) && 'file' in event) checked = event;
    if (event.type === 'tool-result') {
      if (checked && !event.isError) files.push(checked);
      checked = undefined;
    }
  }
  return { catalogues, files };
}
