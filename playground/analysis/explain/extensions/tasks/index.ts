import type { TasksEvent } from '../../../../trace/extensions/tasks';
import type { ExtensionWords } from '..';
import { explainAroundTask, explainOwn } from './explain-host';
import { explainMessage } from './explain-message';
import { FIELDS, fieldsIn } from './fields';
import { sequelOf } from './sequel';
import { ownStep, reword } from './steps';

export const words: ExtensionWords = {
  stepOf: (trace, event, position) => ownStep(trace, event as TasksEvent, position),
  reword,
  explain(trace, event, position) {
    if (event.type === 'wire') return explainMessage(trace, event, position);
    if (event.type !== 'extension') return explainAroundTask(trace, event, position);
    return event.extension === 'tasks' ? explainOwn(trace, event, position) : undefined;
  },
  fields: FIELDS,
  fieldsIn,
  sequelOf,
};
