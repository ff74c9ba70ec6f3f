import { can, type View } from '../../engine/player/view';
import { isTampering } from '../../engine/run/tamper';
import { hasEditedCode } from '../../trace/server-spec';
import { recordingTitle } from '../share/recording-title';
import { isStock, share } from '../share/shared-run';
import { MOST, type Part } from './schema';

/** A run as a deck's part, masked as its link would be. A real server's becomes a recording. */
export function partOf(view: View): Part {
  const title = titleOf(view).slice(0, MOST.title);
  if (!can(view, 'replay'))
    return { title, recording: { events: [...view.trace.forExport().events] } };
  if (isStock(view))
    return { title, scenario: view.scenario.id, transport: view.scenario.transport };
  const { cursor, ...run } = share(view);
  return { title, run };
}

function titleOf(view: View): string {
  const { scenario, servers, decisions, trace } = view;
  if (!can(view, 'replay')) return recordingTitle(trace);
  if (decisions.some(({ decision }) => isTampering(decision)))
    return `${scenario.title}, tampered with`;
  return hasEditedCode(servers) ? `${scenario.title}, with edited code` : scenario.title;
}
