import { ERROR, errorCodeOf, RETIRED_ERRORS } from '../../../protocol/error-codes';
import { declaredExtensions, extensionsIn } from '../../../protocol/extensions';
import { isObject, pickEntries } from '../../../protocol/json';
import { kindOf, META } from '../../../protocol/message';
import { REVISIONS, since } from '../../../protocol/revisions';
import type { SentCapabilities, SentMessage } from '../../../protocol/sent';
import { isMasked } from '../../../secrets/labels';
import { code } from '../../explain/phrasing';
import { isMadeUp } from '../reading/made-up';
import { isRefusedWithReason, outcomeOf } from '../reading/refusal-reasons';
import { deviation } from '../reading/sdk-signatures';
import { isOlder, type Rule } from '../rule';
import { json } from '../wording';

const DEFINED_CODES: readonly number[] = Object.values(ERROR);

export const RESULT_AND_ERROR_RULES: Rule[] = [
  {
    id: 'result-type-present',
    level: 'MUST',
    demand: 'Every result has a `resultType`.',
    mend: 'Add `"resultType": "complete"` to a final result.',
    spec: 'basic#result-responses',
    revisions: since('2026-07-28'),
    covers: /^\/result\/resultType$/,
    onFrame({ event, message }) {
      const result = event.from === 'server' ? message?.result : undefined;
      if (!isObject(result) || 'resultType' in result) return undefined;
      return `The result ${code(result)} has no \`resultType\`.`;
    },
  },
  {
    id: 'result-type-known',
    level: 'MUST',
    demand: '`resultType` is `complete`, `input_required`, or a value from a declared extension.',
    mend: 'Use `complete` for a final result, even one that reports a failure with `isError`.',
    spec: 'basic#resulttype',
    revisions: since('2026-07-28'),
    covers: /^\/result\/resultType$/,
    onAnswer({ event, result, call, view }) {
      const type = result?.resultType;
      if (type === undefined || type === 'complete' || type === 'input_required') return undefined;
      const mayDefineIt = (capabilities: SentCapabilities): boolean => {
        const known = declaredExtensions(capabilities);
        const hasUnknown = pickEntries(capabilities?.extensions).length > known.length;
        return hasUnknown || extensionsIn(event.message).some((name) => known.includes(name));
      };
      const declared = [view.offer.capabilities, call.meta?.[META.clientCapabilities]];
      if (typeof type === 'string' && declared.some(mayDefineIt)) return undefined;
      return `\`resultType\` is ${json(type)}, and no declared extension could define that.`;
    },
  },
  {
    id: 'error-fields',
    level: 'MUST',
    demand: 'An error has an integer `code` and a text `message`.',
    mend: 'Send `{ "code": -32602, "message": "…" }`, and put anything else in `data`.',
    spec: 'basic#error-responses',
    revisions: REVISIONS,
    earlier: {
      '2025-06-18': { spec: 'basic#responses' },
      '2024-11-05': { spec: 'basic/messages#responses' },
    },
    covers: /^\/error(\/code|\/message)?$/,
    onFrame({ message }) {
      if (kindOf(message) !== 'error') return undefined;
      const error = message?.error;
      if (!isObject(error)) return `\`error\` is ${json(error)}, not an object.`;
      if (!Number.isInteger(error.code) && !isMasked(error.code))
        return `The error’s \`code\` is ${json(error.code)}.`;
      if (typeof error.message === 'string') return undefined;
      return `The error’s \`message\` is ${json(error.message)}.`;
    },
  },
  {
    id: 'error-code-reserved',
    level: 'MUST',
    demand: 'From -32020 to -32099, only the codes that the specification defines are used.',
    mend: 'Use a standard code that fits, or one of your own outside -32768 to -32000.',
    spec: 'basic#error-codes',
    revisions: since('2026-07-28'),
    onFrame({ message }) {
      const value = undefinedCodeIn(message, -32099, -32020);
      return value === undefined
        ? undefined
        : `${code(value)} is reserved, and has no meaning yet.`;
    },
  },
  {
    id: 'error-code-retired',
    level: 'MUST',
    demand: 'The retired codes -32002 and -32042 are not used.',
    mend: 'Report a missing resource with -32602. To send the user to a URL, return `input_required`.',
    spec: 'basic#error-codes',
    revisions: since('2026-07-28'),
    onFrame({ message }) {
      const value = errorCodeOf(message);
      const meaning = RETIRED_ERRORS.get(value);
      return meaning && `${code(value)} meant “${meaning}” in earlier revisions only.`;
    },
  },
  {
    id: 'error-code-range',
    level: 'SHOULD',
    demand: 'A server’s own error codes lie outside -32768 to -32000.',
    mend: 'Use a standard code that fits, such as -32603, or choose one outside that range.',
    spec: 'basic#error-codes',
    revisions: since('2026-07-28'),
    onFrame({ message }) {
      const legacy = undefinedCodeIn(message, -32019, -32000);
      if (legacy !== undefined) return `${code(legacy)} is in the range left to older servers.`;
      const reserved = undefinedCodeIn(message, -32768, -32100);
      return reserved === undefined ? undefined : `${code(reserved)} is reserved by JSON-RPC.`;
    },
  },
  {
    id: 'unknown-method-refused',
    // JSON-RPC gives the code this meaning, and no revision says MUST of it.
    level: 'SHOULD',
    demand: 'A method that the server does not have gets the error -32601.',
    mend: 'Answer every request that no handler takes with `{ "code": -32601, "message": "Method not found" }`.',
    spec: 'basic#error-codes',
    revisions: REVISIONS,
    earlier: { '2025-11-25': { spec: 'basic#messages' }, '2024-11-05': { spec: 'basic/messages' } },
    onOutcome(answer) {
      const { call, error, revisions } = answer;
      if (!isMadeUp(call.method) || answer.code === ERROR.methodNotFound) return undefined;
      // Over HTTP since 2026-07-28, `http-unknown-method` demands more.
      if ((call.head && !isOlder(revisions)) || isRefusedWithReason(answer)) return undefined;
      return deviation(
        `The unknown method ${code(call.method)} got ${outcomeOf(answer)}.`,
        answer.code === ERROR.invalidParams && error?.message === 'Invalid request parameters',
        'The official Python SDK answers an unknown method with -32602.',
      );
    },
  },
];

function undefinedCodeIn(
  message: SentMessage,
  lowest: number,
  highest: number,
): number | undefined {
  const value = errorCodeOf(message);
  if (value === undefined || DEFINED_CODES.includes(value) || RETIRED_ERRORS.has(value)) {
    return undefined;
  }
  return value >= lowest && value <= highest ? value : undefined;
}
