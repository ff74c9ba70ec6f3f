import { ERROR, OLDER_ERROR } from '../../../../protocol/error-codes';
import { VIEW_TYPE } from '../../../../protocol/extensions/apps';
import { isVisibleTo, viewUriOf } from '../../../../protocol/extensions/view-tools';
import { REVISIONS } from '../../../../protocol/revisions';
import { asList, asString, type SentContents } from '../../../../protocol/sent';
import { isMasked } from '../../../../secrets/labels';
import { code } from '../../../explain/phrasing';
import { SAYS_MISSING } from '../../families/resources-and-prompts';
import { isRefusedWithReason, outcomeOf } from '../../reading/refusal-reasons';
import type { Rule } from '../../rule';
import type { Answer } from '../../watch/observation';
import { firstOf, json } from '../../wording';
import { metaProblem } from './shapes';

const MISSING: readonly unknown[] = [ERROR.invalidParams, OLDER_ERROR.missingResource];

/** What the wire shows of a server's views. */
export const SERVER_RULES: Rule[] = [
  {
    id: 'view-uri-scheme',
    level: 'MUST',
    demand: 'The URI of a tool’s view begins with `ui://`.',
    mend: 'Serve the HTML as a resource such as `ui://weather/forecast.html`, and name that. A view cannot be a web address.',
    spec: 'extension/apps#content-requirements',
    revisions: REVISIONS,
    onComplete: ({ call, result }) =>
      firstOf(
        asList(call.method === 'tools/list' ? result?.tools : null).map((tool) => {
          const uri = viewUriOf(tool);
          if (uri === undefined || uri.startsWith('ui://') || isMasked(uri)) return undefined;
          return `The view of ${code(tool?.name)} is ${json(uri)}.`;
        }),
      ),
  },
  {
    id: 'view-meta-shape',
    level: 'MUST',
    demand: 'The `_meta.ui` of a tool or a resource has the types that the extension gives it.',
    mend: 'Write `visibility` and each list of domains as an array of strings, and each permission as `{}`.',
    spec: 'extension/apps#ui-resource-format',
    revisions: REVISIONS,
    onComplete({ call, result }) {
      const [kind, items] =
        call.method === 'tools/list'
          ? (['tool', result?.tools] as const)
          : (['resource', result?.resources ?? result?.contents] as const);
      return firstOf(
        asList<{ name?: unknown; uri?: unknown } | null | undefined>(items).map((item) => {
          const problem = metaProblem(kind, item);
          return problem && `In the ${kind} ${code(item?.uri ?? item?.name)}, ${problem}`;
        }),
      );
    },
  },
  {
    id: 'view-resource-exists',
    level: 'MUST',
    demand: 'The resource that a tool names as its view exists.',
    mend: 'Register a resource under exactly the URI in the tool’s `_meta.ui.resourceUri`.',
    spec: 'extension/apps#behavior',
    revisions: REVISIONS,
    onAnswer(answer) {
      const { result, error } = answer;
      const view = viewAskedFor(answer);
      if (view === undefined) return undefined;
      if (Array.isArray(result?.contents) && result.contents.length === 0)
        return `${view} got empty \`contents\`.`;
      // Any other error may pass, such as a file that could not be opened this once.
      const isMissing = MISSING.includes(answer.code)
        ? !isRefusedWithReason(answer)
        : answer.code === ERROR.methodNotFound || SAYS_MISSING.test(asString(error?.message) ?? '');
      return isMissing ? `${view} got ${outcomeOf(answer)}.` : undefined;
    },
  },
  {
    id: 'view-resource-type',
    level: 'MUST',
    demand: `A view’s contents have the type \`${VIEW_TYPE}\`.`,
    mend: 'Set that `mimeType` on the contents that `resources/read` returns. The one in the list is not enough.',
    spec: 'extension/apps#content-requirements',
    revisions: REVISIONS,
    onComplete(answer) {
      const [view, contents] = [viewAskedFor(answer), contentsIn(answer)];
      const type = asString(contents?.mimeType)?.replace(/[\s"]/g, '').toLowerCase();
      if (view === undefined || !contents || type === VIEW_TYPE) return undefined;
      return `${view} came back with a \`mimeType\` that is ${json(contents.mimeType)}.`;
    },
  },
  {
    id: 'view-is-html',
    level: 'MUST',
    demand: 'A view’s contents are an HTML document.',
    mend: 'Return the page itself, and not its path or its address.',
    spec: 'extension/apps#content-requirements',
    revisions: REVISIONS,
    onComplete(answer) {
      const [view, text] = [viewAskedFor(answer), asString(contentsIn(answer)?.text)];
      if (view === undefined || text === undefined || isMasked(text)) return undefined;
      return /<[!a-z]/i.test(text) ? undefined : `${view} came back with no HTML: ${json(text)}.`;
    },
  },
  {
    id: 'view-text-fallback',
    level: 'MUST',
    demand: 'A tool with a view also returns `content` that means something.',
    mend: 'Put the result in a text block too. The model reads that, and so does a host that draws no views.',
    spec: 'extension/apps#server-behavior',
    revisions: REVISIONS,
    onComplete({ call: { tool }, result }) {
      // Only its view ever gets the result of a tool that is hidden from the model.
      if (viewUriOf(tool) === undefined || !isVisibleTo('model', tool)) return undefined;
      const isBlank =
        Array.isArray(result?.content) &&
        asList(result.content).every((block) => asString(block?.text)?.trim() === '');
      return isBlank ? `${code(tool?.name)} has a view, and its \`content\` is empty.` : undefined;
    },
  },
];

/** If this answers the read of a listed tool's view, words that name the view. */
function viewAskedFor({ call, view }: Answer): string | undefined {
  const uri = call.method === 'resources/read' ? asString(call.params?.uri) : undefined;
  if (uri === undefined) return undefined;
  const tool = view.offer.listing('tools/list')?.items.find((each) => viewUriOf(each) === uri);
  return tool ? `The read of ${code(uri)}, the view of ${code(tool.name)},` : undefined;
}

function contentsIn({ call, result }: Answer): SentContents {
  const contents = asList(result?.contents);
  return contents.find((each) => each?.uri === call.params?.uri) ?? contents[0];
}
