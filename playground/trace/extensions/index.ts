import * as z from 'zod';
import * as apps from './apps';
import * as skills from './skills';
import * as tasks from './tasks';

/** Each has `type: 'extension'`, the `extension`'s name, a `server`, and `what` happened. */
export const extensionEventSchema = z.discriminatedUnion('extension', [
  tasks.event,
  apps.event,
  skills.event,
]);

/** Each has the same four fields as an event. */
export const extensionDecisionSchema = z.discriminatedUnion('extension', [
  tasks.decision,
  apps.decision,
]);
