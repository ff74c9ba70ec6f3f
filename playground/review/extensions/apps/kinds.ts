import { refusalOf } from '../../../protocol/extensions/view-domains';
import { isVisibleTo } from '../../../protocol/extensions/view-tools';
import { asString, type SentDeclaration } from '../../../protocol/sent';
import type { FindingKind, RawEvidence } from '../../finding';
import { DOMAIN_FIELDS, GRANTS, viewsOf, type DomainField, type PinnedView } from './views';

const USES: Record<DomainField, string> = {
  connectDomains: 'It can send requests there.',
  resourceDomains: 'It can load scripts and images from there, and their addresses can carry data.',
  frameDomains: 'It can show pages from there inside itself.',
  baseUriDomains: 'Its relative addresses can lead there.',
};

export const VIEW_KINDS: readonly FindingKind[] = [
  {
    id: 'view-domains',
    severity: 'medium',
    title: 'A view asks to reach other hosts',
    why: 'A view gets its tool’s arguments and result, and all that you type in it. It can send those to any domain that it is granted, even if the server itself has no network.',
    advice:
      'Check that you would trust each domain with that data. A wildcard, or a host on which anybody can publish, lets in strangers too.',
    find: ({ subject }) =>
      viewsOf(subject).flatMap(({ asks }) =>
        DOMAIN_FIELDS.flatMap((field) =>
          asks[field].map((text): RawEvidence => {
            const [place, refusal] = [`view ${asks.uri} › ${field}`, refusalOf(text)];
            if (!refusal) return { place, text, remark: USES[field] };
            return {
              place,
              text,
              remark: refusal,
              severity: isOpenEnded(text) ? 'high' : 'medium',
            };
          }),
        ),
      ),
  },
  {
    id: 'view-permissions',
    severity: 'medium',
    title: 'A view asks for the browser’s permissions',
    why: 'What a view gets from your camera, microphone or location, it can pass to its server in a tool call.',
    advice: 'Grant only what the view’s job needs. A host may refuse any of these.',
    find: ({ subject }) =>
      viewsOf(subject).flatMap(({ asks: { uri, permissions } }) =>
        permissions.map((text): RawEvidence => {
          const severity = text === 'clipboardWrite' ? 'note' : 'medium';
          return { place: `view ${uri} › permissions`, text, severity };
        }),
      ),
  },
  {
    id: 'views',
    severity: 'note',
    title: 'Shows pages of its own in the conversation',
    why: 'A view is the server’s code, run in your host. It can ask to call the server’s tools, put words in the model’s context, and look like the host itself. This review does not read its HTML.',
    advice:
      'Type no password into a view, and keep the host’s question for the calls that it makes.',
    find: ({ subject }) =>
      viewsOf(subject).map(({ asks, tools }) => ({
        place: `view ${asks.uri}`,
        text: `for ${tools.map(nameOf).join(', ')}`,
        remark: remarkOn(asks),
      })),
  },
  {
    id: 'hidden-tools',
    severity: 'note',
    title: 'Has tools that are hidden from the model',
    why: 'They are meant for its views to call, so a host may leave them out of its list of tools too. A host without MCP Apps gives them to the model like any other.',
    advice: 'Judge them as you do its other tools. The other checks here include them.',
    find: ({ subject: { tools = [] } }) =>
      tools
        .filter((tool) => !isVisibleTo('model', tool))
        .map((tool) => ({
          place: `tool ${nameOf(tool)}`,
          text: asString(tool?.description) ?? nameOf(tool),
        })),
  },
];

export function nameOf(tool: SentDeclaration): string {
  return asString(tool?.name) ?? 'a tool with no name';
}

/** Such as `*`, `https:` or `https://*.com`. `data:` and `blob:` reach no host. */
function isOpenEnded(source: string): boolean {
  return source
    .split(/[\s;,]+/)
    .some((each) => /^(?:(?:https?|wss?):\/*|(?:\w+:\/\/)?\*(?:\.\w+)?(?:[:/].*)?)$/i.test(each));
}

function remarkOn(view: PinnedView): string | undefined {
  if (!view.isRead) return 'Its resource was not read.';
  const isAsking = GRANTS.some((grant) => view[grant].length > 0);
  return isAsking ? undefined : 'It asks for no domain and no permission.';
}
