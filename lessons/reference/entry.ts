import type { SpecPlace } from '../../playground/analysis/explain/spec';
import type { Moment } from '../../playground/trace/scenario';
import type { StepAddress } from '../../playground/trace/step-address';

type ReferenceRun = Moment & Pick<StepAddress, 'scenario' | 'transport' | 'tab'>;

/** In every text here, backticks mark code. */
export interface ReferenceEntry {
  /** As it is written on the wire, unless the entry `isTopic`. */
  name: string;
  isTopic?: true;
  /** A word or two beside the name, such as who sends it or what the code is called. */
  label?: string;
  isDeprecated?: true;
  text: string;
  spec: SpecPlace;
  /** The step that shows it. Only what is no part of this revision may go without. */
  run?: ReferenceRun;
  // The rest is folded away.
  rules?: string[];
  /** The order of the rules matters, so they are numbered. */
  isOrdered?: true;
  shapes?: Shape[];
  examples?: Example[];
}

/** The fields of one kind of object. */
export interface Shape {
  title: string;
  /** Its name in the official schema, which a test compares it with. */
  type: string;
  /** What each holds. The name of an optional one ends in `?`. */
  fields: Record<string, string>;
}

/** Something from a run that is made while the site is built. */
export interface Example extends Moment {
  scenario: string;
  title: string;
  /** The part of the message to show, with dots between the keys. */
  field?: string;
  /** Shows the text that crossed the wire: the request at this moment, or all that came back. */
  wire?: 'request' | 'response';
}

export interface HttpStatus {
  status: number;
  reason: string;
  causes: Cause[];
}

interface Cause {
  when: string;
  /** What the body is. A number is the code of a JSON-RPC error. */
  body: number | 'A result' | 'A stream' | 'Empty' | 'Any';
  /** The response, in a run over HTTP. */
  run: Pick<ReferenceRun, 'scenario' | 'at'>;
}

export interface ReferenceSection {
  id:
    | 'messages'
    | 'methods'
    | 'input-requests'
    | 'notifications'
    | 'meta'
    | 'transports'
    | 'headers'
    | 'statuses'
    | 'errors'
    | 'sdk-errors'
    | 'apps'
    | 'tasks-extension'
    | 'skills-extension'
    | 'removed';
  title: string;
  introduction: string;
  entries?: ReferenceEntry[];
  statuses?: HttpStatus[];
}
