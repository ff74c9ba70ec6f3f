import type * as z from 'zod';
import { apps } from './apps';
import { PinnedView, type ViewRead } from './apps/views';
import type { ReviewExtension } from './extension';
import { skills } from './skills';
import { PinnedSkill, type SeenSkills } from './skills/seen-skills';

export const REVIEW_EXTENSIONS: readonly ReviewExtension[] = [apps, skills];

/** What a trace showed of each extension. It is plain JSON. */
export interface ExtensionSightings {
  viewReads?: ViewRead[];
  skills?: SeenSkills;
}

/** The lists that extensions add to what is pinned, with the schema of an item. */
export const EXTENSION_LISTS = { views: PinnedView, skills: PinnedSkill };

type ExtensionList = keyof typeof EXTENSION_LISTS;

export const EXTENSION_LIST_NAMES = Object.keys(EXTENSION_LISTS) as ExtensionList[];

export type ExtensionPins = {
  [List in ExtensionList]?: readonly z.infer<(typeof EXTENSION_LISTS)[List]>[];
};

/** What each extension returns, in one object. */
export function fromExtensions<Part extends object>(
  of: (extension: ReviewExtension) => Part,
): Part {
  return Object.assign({}, ...REVIEW_EXTENSIONS.map(of)) as Part;
}
