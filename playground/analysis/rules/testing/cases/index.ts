import { EXTENSION_NAMES } from '../../../../protocol/extensions';
import { loadAnalysis } from '../../extensions/load';
import { FEATURE_CASES } from './features';
import { INPUT_CASES } from './input';
import { MESSAGE_CASES } from './messages';
import { METADATA_CASES } from './metadata';
import { NOTIFICATION_CASES } from './notifications';
import { OLDER_FEATURE_CASES } from './older-features';
import { OLDER_SESSION_CASES } from './older-sessions';
import { PROBE_CASES } from './probes';
import { TRANSPORT_CASES } from './transports';

await loadAnalysis(EXTENSION_NAMES);
const ofExtensions = import.meta.glob('../../extensions/*/testing/cases.ts', { eager: true });

/**
 * For a rule, traces that break it once and near misses that keep it. They break no other rule,
 * apart from those in `beside`, which it takes to set the scene. A rule may have several entries.
 */
export const CASES = [
  MESSAGE_CASES,
  METADATA_CASES,
  INPUT_CASES,
  FEATURE_CASES,
  NOTIFICATION_CASES,
  TRANSPORT_CASES,
  OLDER_SESSION_CASES,
  OLDER_FEATURE_CASES,
  PROBE_CASES,
  ...Object.values(ofExtensions).flatMap(Object.values),
].flatMap(Object.entries);
