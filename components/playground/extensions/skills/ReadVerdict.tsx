import type { ReactNode } from 'react';
import { MAIN_FILE } from '@/playground/analysis/explain/extensions/skills/skill-entry';
import {
  skillsIn,
  type Skill,
  type SkillFile,
} from '@/playground/analysis/explain/extensions/skills/skills-in';
import type { View } from '@/playground/engine/player/view';
import { Remark } from '../../result/Remark';
import type { Slots } from '..';
import styles from './Skills.module.css';

interface VerdictProps {
  view: View;
  skill: Skill;
  file: SkillFile;
}

/** Whether the last read of a file matched its skill's entry. */
export function ReadVerdict({ view, skill, file: { path, read } }: VerdictProps): ReactNode {
  if (!read) return null;
  const { mismatch, isInDoubt } = read;
  // In a run of our own the true bytes were judged, whatever the screen masks.
  if (isInDoubt && view.kind === 'recording')
    return <Remark>It cannot be checked against its entry: a part is masked, or too long.</Remark>;
  if (mismatch)
    return <Remark tone="bad">{`A host must not use this file. ${mismatch.message}`}</Remark>;
  if (skill.isDynamic)
    return <Remark tone="caution">There is no digest to check it against.</Remark>;
  const parts = path === MAIN_FILE ? 'size, digest and front matter' : 'size and digest';
  return <Remark tone="good">{`Its ${parts} match the skill’s entry.`}</Remark>;
}

function verdictAt(view: View, server: string, position: number | undefined): ReactNode {
  if (position === undefined) return null;
  for (const skill of skillsIn(view.trace, server)) {
    const file = skill.files.find(({ read }) => read?.position === position);
    if (file) return <ReadVerdict view={view} skill={skill} file={file} />;
  }
  return null;
}

/** For a skill's file that is read by hand as an ordinary resource. */
export function VerdictOnOutcome({ view, server, action }: Slots['outcome']): ReactNode {
  const outcome = view.trace.events[view.trace.answerTo(action.position) ?? -1];
  return outcome?.type === 'outcome' && verdictAt(view, server, outcome.response);
}

/** Another host's log has no step for its checks, so the verdict is shown with the read. */
export function VerdictAtStep({ view }: Slots['step']): ReactNode {
  const event = view.trace.events[view.cursor - 1];
  const verdict =
    view.kind === 'recording' &&
    event?.type === 'wire' &&
    verdictAt(view, event.server, view.cursor - 1);
  return verdict && <div className={styles.atStep}>{verdict}</div>;
}
