import { META } from '../../../protocol/message';
import { asList } from '../../../protocol/sent';
import { code, count } from '../phrasing';
import { listChanged, listMethod, type MethodWords } from './method';

/** What a server offers, and how a client finds out. */
export const FEATURE_METHODS: Record<string, MethodWords> = {
  'server/discover': {
    spec: 'server/discover',
    sent: (params) => ({
      title: 'The client asks what the server can do',
      text: `This is an ordinary request, and a client may skip it. Like every request, it names its own revision in \`_meta\`: ${code(params?._meta?.[META.protocolVersion])}.`,
    }),
    result: () => ({
      title: 'The server describes itself',
      text: 'It lists the revisions that it speaks and the features that it has. `complete` marks a final answer. The server remembers nothing of this, so the next request introduces itself again.',
    }),
  },
  'tools/list': listMethod('tools/list', {
    noun: 'tool',
    spec: 'server/tools#listing-tools',
    why: 'The server has said that it has tools. Now the host wants their declarations, to offer them to the model.',
    what: 'A declaration has a name, an `inputSchema` for the arguments, and usually a description. The model never sees the code behind it.',
  }),
  'tools/call': {
    spec: 'server/tools#calling-tools',
    sent: (params) => ({
      title: 'The client calls the tool',
      text: `The request names the tool, ${code(params?.name)}, and carries the arguments. Nothing else of the conversation goes with it.`,
    }),
    result: () => ({
      title: 'The call is complete',
      text: 'This is the final answer to the call. What the tool has to say is in `content`.',
      spec: 'server/tools#tool-result',
    }),
  },
  'notifications/tools/list_changed': listChanged('tools'),
  'resources/list': listMethod('resources/list', {
    noun: 'resource',
    spec: 'server/resources#listing-resources',
    why: 'A resource is something to read. The application chooses which ones go into the context, and the model does not fetch them itself.',
    what: 'Each has a URI and a name. The contents come only when the client reads one.',
  }),
  'resources/templates/list': listMethod('resources/templates/list', {
    noun: 'template',
    spec: 'server/resources#resource-templates',
    why: 'Some resources are too many to list. A template says how their URIs are made.',
    what: 'A `uriTemplate` has variables in braces. Filling them in gives a URI that can be read like any other.',
  }),
  'resources/read': {
    spec: 'server/resources#reading-resources',
    sent: (params) => ({
      title: 'The client reads a resource',
      text: `It asks for ${code(params?.uri)}. The URI is only a name: it is the server that finds what it stands for.`,
    }),
    result: () => ({
      title: 'The server sends the contents',
      text: 'Each item is `text`, or bytes in a base64 `blob`. Whether the model ever sees them is up to the host.',
    }),
  },
  'notifications/resources/list_changed': listChanged('resources'),
  'notifications/resources/updated': {
    spec: 'server/resources#subscriptions',
    sent: (params) => ({
      title: 'A resource has changed',
      text: `This names ${code(params?.uri)}, but does not carry its new contents. A client that wants them reads it again.`,
    }),
  },
  'prompts/list': listMethod('prompts/list', {
    noun: 'prompt',
    spec: 'server/prompts#listing-prompts',
    why: 'A prompt is a ready-made message for the user to pick, often as a slash command. The model does not choose it.',
    what: 'Each has a name, and may have arguments. These have no schema: every value is a string.',
  }),
  'prompts/get': {
    spec: 'server/prompts#getting-a-prompt',
    sent: (params) => ({
      title: 'The client gets a prompt',
      text: `The user has picked ${code(params?.name)}. The request carries any arguments, for the server to fill in.`,
    }),
    result: (result) => ({
      title: `The server returns ${count(asList(result?.messages).length, 'message')}`,
      text: 'No model has run. These are for the host to put into the conversation.',
    }),
  },
  'notifications/prompts/list_changed': listChanged('prompts'),
  'completion/complete': {
    spec: 'server/utilities/completion#requesting-completions',
    sent: (params) => ({
      title: 'The client asks for suggestions',
      text: `The user is filling in ${code(params?.argument?.name)}. Completion serves prompts and resource templates, and not the arguments of tools.`,
    }),
    result: (result) => ({
      title: `The server suggests ${count(asList(result?.completion?.values).length, 'value')}`,
      text: 'The best come first, and there are at most 100. The user may still type something else.',
    }),
  },
};
