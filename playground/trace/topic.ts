import type { ExtensionName } from '../protocol/extensions';
import type { RunEvent } from './events';

/** What kind of step an event is. Notes, lessons and links name steps this way. */
export type Topic =
  | Exclude<RunEvent['type'], 'wire' | 'extension'>
  | `${ExtensionName}:${string}`
  | `${'oauth' | 'visit' | 'origin'}:${string}`
  | 'tool-error'
  | `${'request' | 'result' | 'notification' | 'error'}:${string}`
  | 'input-required'
  | 'retry'
  | 'version-retry'
  | 'stream-open'
  | 'http'
  | 'stray';
