import { REVIEW_EXTENSIONS } from '../extensions';
import type { FindingKind } from '../finding';
import { ACCESS_KINDS } from './access';
import { COMMAND_KINDS } from './command';
import { DISGUISE_KINDS } from './disguises';
import { INSTRUCTION_KINDS } from './instructions';
import { OTHER_SERVER_KINDS } from './other-servers';
import { PARAMETER_KINDS } from './parameters';
import { POWER_KINDS } from './powers';

/** Those that quote a launch entry. */
export const LAUNCH_KINDS: readonly FindingKind[] = [...COMMAND_KINDS, ...ACCESS_KINDS];

/** Findings of equal severity are shown in this order. */
export const KINDS: readonly FindingKind[] = [
  ...LAUNCH_KINDS,
  ...INSTRUCTION_KINDS,
  ...DISGUISE_KINDS,
  ...PARAMETER_KINDS,
  ...OTHER_SERVER_KINDS,
  ...REVIEW_EXTENSIONS.flatMap(({ kinds }) => kinds),
  ...POWER_KINDS,
];
