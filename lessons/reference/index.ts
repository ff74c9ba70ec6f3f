import { apps } from './apps';
import type { ReferenceSection } from './entry';
import { errors } from './errors';
import { headers } from './headers';
import { inputRequests } from './input-requests';
import { messages } from './messages';
import { meta } from './meta';
import { methods } from './methods';
import { notifications } from './notifications';
import { removed } from './removed';
import { sdkErrors } from './sdk-errors';
import { skills } from './skills';
import { statuses } from './statuses';
import { tasks } from './tasks';
import { transports } from './transports';

export const REFERENCE: readonly ReferenceSection[] = [
  messages,
  methods,
  inputRequests,
  notifications,
  meta,
  transports,
  headers,
  statuses,
  errors,
  sdkErrors,
  tasks,
  apps,
  skills,
  removed,
];
