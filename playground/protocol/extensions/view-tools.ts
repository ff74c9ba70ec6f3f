import { pick, pickText } from '../json';
import type { SentDeclaration } from '../sent';

/** The address of the view that a tool names. The flat key is deprecated, but servers still send it. */
export function viewUriOf(tool: SentDeclaration): string | undefined {
  return pickText(tool?._meta, 'ui', 'resourceUri') ?? pickText(tool?._meta, 'ui/resourceUri');
}

/** Left out, `visibility` is both. One that is not a list lets nobody in. */
export function isVisibleTo(caller: 'model' | 'app', tool: SentDeclaration): boolean {
  const visibility = pick(tool?._meta, 'ui', 'visibility') ?? [caller];
  return Array.isArray(visibility) && visibility.includes(caller);
}
