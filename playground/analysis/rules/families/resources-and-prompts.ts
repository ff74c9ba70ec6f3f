import { ERROR, OLDER_ERROR } from '../../../protocol/error-codes';
import { pick } from '../../../protocol/json';
import { isCoreRequest } from '../../../protocol/methods';
import { REVISIONS } from '../../../protocol/revisions';
import { asList, asString, type SentBlock, type SentContents } from '../../../protocol/sent';
import { isMasked } from '../../../secrets/labels';
import { isBase64 } from '../../../trace/base64';
import { code } from '../../explain/phrasing';
import { isMadeUp } from '../reading/made-up';
import { isRefusedWithReason, outcomeOf } from '../reading/refusal-reasons';
import { deviation, isPythonException } from '../reading/sdk-signatures';
import { isOlder, type Rule } from '../rule';
import { isUri } from '../shape/values';
import type { Answer } from '../watch/observation';
import type { Offer } from '../watch/offer';
import { firstOf } from '../wording';

export const SAYS_MISSING =
  /\bresource\b.{0,200}\b(not found|does not exist)|\b(unknown|no such) resource/i;
const TYPESCRIPT_SAYS_MISSING = /^(MCP error -32602: )?Resource (not found: \S+|\S+ not found)$/;
const PYTHON_CODE =
  'The official Python SDK answers an unknown resource or prompt, or a missing argument, with the code 0.';

export const RESOURCE_AND_PROMPT_RULES: Rule[] = [
  {
    id: 'missing-resource-refused',
    level: 'MUST',
    demand: 'A resource that does not exist gets the error -32602, never empty `contents`.',
    mend: 'Return -32602, with the URI in the error’s `data`.',
    spec: 'server/resources#error-handling',
    revisions: REVISIONS,
    earlier: {
      '2025-11-25': {
        level: 'SHOULD',
        demand: 'A resource that does not exist gets the error -32002.',
        mend: 'Return -32002, with the URI in the error’s `data`.',
      },
    },
    onOutcome(answer) {
      const { call, result, error, view, revisions } = answer;
      const uri = call.method === 'resources/read' ? asString(call.params?.uri) : undefined;
      // Since 2026-07-28, `error-code-retired` reports the older code.
      const isRight =
        answer.code === OLDER_ERROR.missingResource ||
        (answer.code === ERROR.invalidParams && !isOlder(revisions));
      if (uri === undefined || isRight || isRefusedWithReason(answer)) return undefined;

      if (Array.isArray(result?.contents) && result.contents.length === 0) {
        if (!isMadeUp(uri) && !isUnknownResource(uri, view.offer)) return undefined;
        return `${code(uri)} is in no list and fits no template, yet it got empty \`contents\`.`;
      }
      const saysMissing = SAYS_MISSING.test(asString(error?.message) ?? '');
      if (result || !(saysMissing || isMadeUp(uri))) return undefined;
      const message = saysMissing
        ? `The server says that ${code(uri)} does not exist, but with ${outcomeOf(answer)}.`
        : `${code(uri)} does not exist, and it got ${outcomeOf(answer)}.`;
      if (isPythonException(answer)) return { message, sdkDeviation: PYTHON_CODE };
      return deviation(
        message,
        answer.code === ERROR.invalidParams &&
          TYPESCRIPT_SAYS_MISSING.test(asString(error?.message) ?? ''),
        'The official TypeScript SDK answers an unknown resource with -32602, in every revision.',
      );
    },
  },
  {
    id: 'resource-encoding',
    level: 'MUST',
    demand: 'A resource’s URI is well formed, and binary data is base64.',
    mend: 'Give the URI a scheme and percent-encode it. Send bytes as bare base64, with no `data:` in front.',
    spec: 'server/resources#security-considerations',
    revisions: REVISIONS,
    covers: /^\/result\/(resources|contents|content|messages)\/.*\/(uri|blob|data)$/,
    onComplete: (answer) =>
      firstOf(
        contentsOf(answer).map((item) => {
          const uri = asString(item?.uri);
          const bytes = asString(item?.blob) ?? asString(item?.data);
          if (bytes !== undefined && !isBase64(bytes) && !isMasked(bytes))
            return `${code(bytes)} is not base64.`;
          return uri === undefined || isUri(uri) || isMasked(uri)
            ? undefined
            : `${code(uri)} is not a valid URI.`;
        }),
      ),
  },
  {
    id: 'bad-prompt-request-refused',
    level: 'SHOULD',
    demand: 'An unknown prompt, or a missing required argument, gets the error -32602.',
    mend: 'Check the name and the arguments first, and say in the error which is wrong.',
    spec: 'server/prompts#error-handling',
    revisions: REVISIONS,
    onOutcome(answer) {
      const { call, result, isComplete, view } = answer;
      const name = call.method === 'prompts/get' ? asString(call.params?.name) : undefined;
      if (name === undefined || answer.code === ERROR.invalidParams) return undefined;
      if (isRefusedWithReason(answer) || (result && !isComplete)) return undefined;

      const prompts = view.offer.listing('prompts/list');
      // A result shows that the prompt has been added since the list was read.
      if (isMadeUp(name) || (prompts?.lacks(name) && !result)) {
        const message = `${code(name)} is not a listed prompt, and it got ${outcomeOf(answer)}.`;
        return deviation(message, isPythonException(answer), PYTHON_CODE);
      }
      // A server may have asked for the argument in a round of `input_required`.
      if (call.round) return undefined;
      const missing = asList(prompts?.item(name)?.arguments)
        .filter((argument) => argument?.required === true)
        .flatMap((argument) => asString(argument?.name) ?? [])
        .find((argument) => pick(call.params?.arguments, argument) === undefined);
      if (missing === undefined) return undefined;
      const message = `The required argument ${code(missing)} was missing, and the request got ${outcomeOf(answer)}.`;
      return deviation(message, isPythonException(answer), PYTHON_CODE);
    },
  },
];

function isUnknownResource(uri: string, offer: Offer): boolean {
  const templates = offer.listing('resources/templates/list')?.whole;
  if (!templates || !offer.listing('resources/list')?.lacks(uri)) return false;
  const mayFit = templates.some((template) => uri.startsWith(template.split('{')[0] ?? ''));
  return !mayFit && !offer.linkedUris.has(uri);
}

/** Every resource, content block and embedded resource in a result. */
function contentsOf({ call, result }: Answer): (SentBlock & SentContents)[] {
  if (!isCoreRequest(call.method)) return [];
  const items: SentBlock[] = [
    ...asList(result?.resources),
    ...asList(result?.contents),
    ...asList(result?.content),
    ...asList(result?.messages).map((message) => message?.content),
  ];
  return items.map((item) => item?.resource ?? item);
}
