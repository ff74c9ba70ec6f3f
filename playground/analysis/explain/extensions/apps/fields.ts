import { apps } from '../../../../protocol/extensions/apps';
import { META } from '../../../../protocol/message';
import { under, type Entry } from '../../fields/entry';
import { FEATURE_FIELDS } from '../../fields/features';
import { place } from './explain-message';

const DISCOVERY = place('resource-discovery');
const FORMAT = place('ui-resource-format');
const NEGOTIATION = place('client-host-capabilities');
const GREETING = place('app-capabilities-in-uiinitialize');
const CAPABILITIES = place('host-capabilities');
const CONTEXT = place('host-context-in-mcpuiinitializeresult');
const MODES = place('display-modes');
const ASKS = place('requests-view--host');
const TELLS = place('notifications-host--view');
const STANDARD = place('standard-mcp-messages');
const TRANSPORT = place('communication-protocol');

// prettier-ignore
const TOOL_META: Entry[] = [
  ['_meta', 'Facts about the tool that are for the host, and not for the model.', DISCOVERY],
  ['_meta ui', 'The tool’s part in MCP Apps. A host without the extension ignores it.', DISCOVERY],
  ['_meta ui resourceUri', 'The `ui://` resource whose HTML shows this tool’s results.', DISCOVERY],
  ['_meta ui visibility', 'Who may call the tool: the `model`, an `app` of this server, or by default both. The host enforces it, so it is no access control for the server.', place('visibility')],
  ['_meta ui/resourceUri', 'The deprecated spelling of `ui.resourceUri`.', DISCOVERY],
];

/** What the extension adds to the messages between a client and a server. */
// prettier-ignore
export const SERVER_FIELDS: Entry[] = [
  ...under([`params _meta ${META.clientCapabilities}`, 'params capabilities', 'result capabilities'], [
    [`extensions ${apps.id}`, 'MCP Apps: a tool may have a view, which the host draws.', NEGOTIATION],
    [`extensions ${apps.id} mimeTypes`, 'The kinds of view that the host can draw.', NEGOTIATION],
  ]),
  ...under(['result tools *'], TOOL_META),
  ...under(['result contents *', 'result resources *'], [
    ['_meta', 'Facts about the resource that are for the host.', FORMAT],
    ['_meta ui', 'What the view needs of its frame.', FORMAT],
    ['_meta ui csp', 'The domains that the view wants to reach. The host must block all others, and may block these too.', FORMAT],
    ['_meta ui csp connectDomains', 'Origins for `fetch` and WebSockets.', FORMAT],
    ['_meta ui csp resourceDomains', 'Origins for scripts, styles, images, fonts and media.', FORMAT],
    ['_meta ui csp frameDomains', 'Origins for frames inside the view.', FORMAT],
    ['_meta ui csp baseUriDomains', 'Origins that its `<base>` may name.', FORMAT],
    ['_meta ui permissions', 'What it would like of the browser, such as the camera. This host grants none.', FORMAT],
    ['_meta ui permissions *', 'One feature of the browser. A view must cope without it.', FORMAT],
    ['_meta ui domain', 'An origin of its own that it would like to run at. Here a view has no origin.', FORMAT],
    ['_meta ui prefersBorder', 'Whether it would like the host to draw a border round it. This host always does.', FORMAT],
  ]),
];

/** A tool's result, or a list of tools, has the same fields when it is passed on to a view. */
function moved(from: RegExp, to: string): Entry[] {
  return FEATURE_FIELDS.flatMap(([path, text, spec]): Entry[] =>
    from.test(path) ? [[path.replace(from, to), text, spec]] : [],
  );
}

/** The messages between a view and its host. Where these have no entry, MCP's own apply. */
// prettier-ignore
export const VIEW_FIELDS: Entry[] = [
  ['jsonrpc', 'Always `"2.0"`. A view and its host speak JSON-RPC, as a client and a server do.', TRANSPORT],
  ['id', 'Pairs a response with its request. These ids have nothing to do with those that the server sees.', TRANSPORT],
  ['result', 'The outcome of a request. A response has this or `error`, never both.', TRANSPORT],
  ['error', 'The request was refused, or could not be carried out.', TRANSPORT],
  ['error code', 'One of JSON-RPC’s codes, the server’s own if it refused, or -32000 if the host or the user did.', ASKS],

  ['params protocolVersion', 'The version of MCP Apps that the view speaks. It is not a revision of MCP.', GREETING],
  ['params appInfo', 'What the view calls itself. Nobody checks it.', GREETING],
  ['params appCapabilities', 'What the view can do. It must be there, even if empty.', GREETING],
  ['params appCapabilities availableDisplayModes', 'The only modes that the host may put it in.', MODES],
  ['params appCapabilities tools', 'The view has tools of its own. This host does not call them.', GREETING],
  ['result protocolVersion', 'The version of MCP Apps that the host speaks.', CONTEXT],
  ['result hostInfo', 'What the host calls itself.', CONTEXT],
  ...under(['params appInfo', 'result hostInfo'], [
    ['name', 'A name for logs.', GREETING],
    ['version', 'The version of that program.', GREETING],
  ]),

  ['result hostCapabilities', 'What the view may ask of the host.', CAPABILITIES],
  ...under(['result hostCapabilities'], [
    ['serverTools', 'The host passes `tools/call` on to the view’s server.', CAPABILITIES],
    ['serverResources', 'The host passes `resources/read` on to the view’s server.', CAPABILITIES],
    ['openLinks', 'The host answers `ui/open-link`.', CAPABILITIES],
    ['logging', 'The host takes `notifications/message`.', CAPABILITIES],
    ['message', 'The host answers `ui/message`, for these kinds of content.', ASKS],
    ['updateModelContext', 'The host answers `ui/update-model-context`, for these kinds of content.', ASKS],
    ['* text', 'Blocks of text.', ASKS],
    ['* structuredContent', 'A JSON object.', ASKS],
  ]),
  ['result hostContext', 'Where and how the view is shown. Changes come in `ui/notifications/host-context-changed`.', CONTEXT],
  ...under(['result hostContext'], [
    ['theme', '`light` or `dark`, for the view to match.', place('theming')],
    ['displayMode', 'How it is shown now: `inline`, `fullscreen` or `pip`.', MODES],
    ['availableDisplayModes', 'The modes that it may ask for.', MODES],
    ['containerDimensions', 'The room that it has.', place('container-dimensions')],
    ['containerDimensions maxHeight', 'It may choose its height, up to this many pixels, with `ui/notifications/size-changed`.', place('container-dimensions')],
    ['toolInfo', 'The call that the view was opened for.', CONTEXT],
    ['toolInfo tool', 'That tool, as its server declared it.', CONTEXT],
  ]),
  ...under(['result hostContext toolInfo tool'], TOOL_META),
  ...moved(/^result tools \*(?= )/, 'result hostContext toolInfo tool'),

  ['params name', 'A tool of the view’s own server. There is no way to name another server.', STANDARD],
  ['params arguments', 'The arguments of the call.', TELLS],
  ['params content', 'Blocks that are written for the model.', place('data-passing')],
  ['params structuredContent', 'Data as JSON: from the host, for the view to draw, and from the view, for the model.', place('data-passing')],
  ['params _meta', 'What the server said about the result itself. The model is not given it.', place('data-passing')],
  [`params _meta ${META.serverInfo}`, 'What the server calls itself.', 'basic/index#meta'],
  ...under([`params _meta ${META.serverInfo}`], [
    ['name', 'A name for logs.', 'basic/index#meta'],
    ['version', 'The version of that program.', 'basic/index#meta'],
  ]),
  ...moved(/^result(?= (?:content |isError))/, 'params'),
  ['params role', 'Whose words these are to be. Only `user` is allowed.', ASKS],
  ['params url', 'The address to open. This host takes only `http` and `https`.', ASKS],
  ['params mode', 'The mode that the view would like.', MODES],
  ['result mode', 'The mode that the view now has.', MODES],
  ['params reason', 'Why, in words for a log.', TELLS],
];
