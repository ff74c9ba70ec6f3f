import type { ExtensionWords } from '..';
import { explainApps } from './explain-apps';
import { SERVER_FIELDS } from './fields';
import { rewordCore, stepOfApps } from './steps';
import { isAppsEvent, isViewMessage, viewsIn } from './view-records';

export const words: ExtensionWords = {
  stepOf(trace, event, position) {
    if (!isAppsEvent(event)) throw new Error('This is not an event of MCP Apps.');
    return stepOfApps(trace, event, position);
  },
  reword: rewordCore,
  explain: explainApps,
  fields: SERVER_FIELDS,
  parties: (trace) =>
    [...new Set(viewsIn(trace).opened.map(({ event }) => event.server))].map((server) => ({
      role: 'view',
      server,
    })),
  messageIn: (event) => (isViewMessage(event) ? (event.message ?? null) : undefined),
};
