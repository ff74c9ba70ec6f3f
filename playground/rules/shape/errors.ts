import * as z from 'zod';
import { pick } from '../../trace/json';
import { ERROR } from '../reading/error-codes';
import { listOf } from './collections';
import { ClientCapabilities } from './metadata';
import { chosenBy } from './unions';
import { integer, text } from './values';

const AnyError = z.object({ code: integer, message: text });

/** These two say in `data` what the client should do differently. */
const ERRORS_WITH_DATA = new Map<unknown, z.ZodType>([
  [
    ERROR.missingCapability,
    AnyError.extend({ data: z.object({ requiredCapabilities: ClientCapabilities }) }),
  ],
  [
    ERROR.unsupportedVersion,
    AnyError.extend({ data: z.object({ supported: listOf(text), requested: text }) }),
  ],
]);

export const ErrorObject = chosenBy(
  (error) => ERRORS_WITH_DATA.get(pick(error, 'code')) ?? AnyError,
);
