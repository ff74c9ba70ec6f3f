import type { SpecPlace } from '../playground/analysis/explain/spec';

export interface GlossaryEntry {
  /** What `<Term is>` takes, and the entry's anchor on the glossary page. */
  id: string;
  term: string;
  /** One or two sentences, in which backticks mark code. */
  definition: string;
  /** Absent for a word that the specification does not use. */
  spec?: SpecPlace;
}

export const GLOSSARY: readonly GlossaryEntry[] = [
  {
    id: 'access-token',
    term: 'Access token',
    definition:
      'The credential that a client gets from an authorization server. It goes in the `Authorization` header of every HTTP request to a protected server, and never in the query string.',
    spec: 'basic/authorization/index#token-requirements',
  },
  {
    id: 'agent-loop',
    term: 'Agent loop',
    definition:
      'The part of a host that calls the model, runs the tools that the model asks for, and calls the model again with the results. MCP supplies the tools, but the host supplies the loop.',
    spec: 'architecture/index#host',
  },
  {
    id: 'annotations',
    term: 'Annotations',
    definition:
      'A server’s claims about a tool’s behaviour, such as `readOnlyHint`. Nothing enforces these claims, so a client MUST treat them as untrusted unless it trusts the server.',
    spec: 'server/tools#tool',
  },
  {
    id: 'audience',
    term: 'Audience',
    definition:
      'The server for which an access token was issued. A server MUST refuse a token that was issued for another server, even if the token is valid there.',
    spec: 'basic/authorization/security-considerations#token-audience-binding-and-validation',
  },
  {
    id: 'authorization-server',
    term: 'Authorization server',
    definition:
      'The OAuth service that signs the user in and issues access tokens. The MCP server only checks those tokens, and may be run by someone else.',
    spec: 'basic/authorization/index#roles',
  },
  {
    id: 'auto-approval',
    term: 'Auto-approval',
    definition:
      'A host setting that lets a tool run without asking the user. It is not part of MCP, which says that a person SHOULD be able to deny a call.',
    spec: 'server/tools#user-interaction-model',
  },
  {
    id: 'cache-scope',
    term: '`cacheScope`',
    definition:
      'The field that says who may reuse a cached result. A `public` result may be given to any user, and a `private` result may be reused only with the same authorization.',
    spec: 'server/utilities/caching#cache-scope-field',
  },
  {
    id: 'cancellation',
    term: 'Cancellation',
    definition:
      'A client’s way to say that it no longer wants a result. Over stdio it sends `notifications/cancelled`; over HTTP it closes that request’s response stream.',
    spec: 'basic/patterns/cancellation#transport-specific-cancellation',
  },
  {
    id: 'capability',
    term: 'Capability',
    definition:
      'An optional feature that a client or a server says that it has. A server lists its capabilities in the result of `server/discover`, and a client lists its capabilities in every request.',
    spec: 'architecture/index#capability-negotiation',
  },
  {
    id: 'client',
    term: 'Client',
    definition:
      'The part of a host that speaks MCP to exactly one server. A host with ten servers has ten clients.',
    spec: 'architecture/index#clients',
  },
  {
    id: 'client-id-metadata-document',
    term: 'Client ID Metadata Document',
    definition:
      'A JSON file that describes an OAuth client, and whose HTTPS address is the client’s `client_id`. An authorization server fetches the file, so the client does not need to register first.',
    spec: 'basic/authorization/client-registration#client-id-metadata-documents',
  },
  {
    id: 'code-mode',
    term: 'Code mode',
    definition:
      'A strategy in which the model writes a program that calls tools, and reads only the program’s result. The program needs a sandbox.',
  },
  {
    id: 'completion',
    term: 'Completion',
    definition:
      'A server’s suggestions for an argument of a prompt or a resource template, based on what the user has typed so far. No model is involved.',
    spec: 'server/utilities/completion',
  },
  {
    id: 'consent',
    term: 'Consent',
    definition:
      'The user’s permission to run a tool or to share data. The host asks for consent and enforces it, and the protocol has no message for it.',
    spec: '#key-principles',
  },
  {
    id: 'content-security-policy',
    term: 'Content Security Policy',
    definition:
      'A list of the places from which a web page may load things, and to which it may connect. The browser blocks every other request before it is sent.',
    spec: 'extension/apps#4-content-security-policy-enforcement',
  },
  {
    id: 'context',
    term: 'Context',
    definition:
      'All that a model is sent in one request: tool definitions, instructions, the conversation and earlier results. Its size is limited, and is counted in tokens.',
  },
  {
    id: 'cors',
    term: 'CORS',
    definition:
      'Cross-origin resource sharing: the headers with which a server allows a page from another origin to call it. CORS is not part of MCP and only browsers enforce it, so the server still has to check `Origin` itself.',
    spec: 'basic/transports/streamable-http',
  },
  {
    id: 'declaration',
    term: 'Declaration',
    definition:
      'What a server says about a tool in `tools/list`: a name, an `inputSchema` and usually a description. The host turns the declaration into a tool definition, which is all that the model knows about the tool.',
    spec: 'server/tools#tool',
  },
  {
    id: 'deprecated',
    term: 'Deprecated',
    definition:
      'A deprecated feature is still in the specification and still works, but a later revision may remove it. New code SHOULD NOT use such features, which include roots, sampling and logging.',
    spec: 'deprecated',
  },
  {
    id: 'digest',
    term: 'Digest',
    definition:
      'The SHA-256 hash of a file, which a skill’s entry lists so that a host can tell whether the file has changed. The same server writes both, so a match is no reason to trust the file.',
    spec: 'extension/skills#integrity-and-verification',
  },
  {
    id: 'discovery',
    term: 'Discovery',
    definition:
      'Asking a server for its `supportedVersions`, capabilities and name with `server/discover`. Every server MUST answer this request, but a client does not have to send it.',
    spec: 'server/discover',
  },
  {
    id: 'elicitation',
    term: 'Elicitation',
    definition:
      'A server’s question for the user, which the host shows. Form mode collects a few simple values, and URL mode, the only mode allowed for secrets, sends the user to a web page.',
    spec: 'client/elicitation',
  },
  {
    id: 'era',
    term: 'Era',
    definition:
      'One of two groups of revisions. Legacy revisions, up to 2025-11-25, begin with a handshake, and modern revisions, from 2026-07-28, put the version and capabilities in every request.',
    spec: 'basic/versioning#terminology',
  },
  {
    id: 'extension',
    term: 'Extension',
    definition:
      'An optional addition to the core protocol, such as tasks. Each side lists the extensions that it supports under `extensions` in its capabilities.',
    spec: 'basic/versioning#extension-negotiation',
  },
  {
    id: 'front-matter',
    term: 'Front matter',
    definition:
      'The YAML at the top of a `SKILL.md`, with at least the skill’s `name` and `description`. The skill’s entry repeats it, and a host MUST refuse the skill if the two differ.',
    spec: 'extension/skills#frontmatter',
  },
  {
    id: 'handle',
    term: 'Handle',
    definition:
      'An opaque string that names some state on a server, such as a cart. One tool returns the handle, and later calls pass it as an ordinary argument.',
    spec: 'server/tools#stateful-tools',
  },
  {
    id: 'handshake',
    term: 'Handshake',
    definition:
      'The messages `initialize` and `notifications/initialized`, which older revisions used to agree on a version and capabilities. Revision 2026-07-28 has no handshake.',
    spec: 'basic/versioning#backward-compatibility-with-initialization-based-versions',
  },
  {
    id: 'host',
    term: 'Host',
    definition:
      'The application that uses a model, such as an assistant or an editor. It keeps the conversation, asks for consent, and runs one client for each server.',
    spec: 'architecture/index#host',
  },
  {
    id: 'input-required',
    term: '`input_required`',
    definition:
      'The type of result that a server returns when it needs more input to finish a request. The client collects what `inputRequests` asks for, and may then send the request again.',
    spec: 'basic/patterns/mrtr#inputrequiredresult',
  },
  {
    id: 'json-rpc',
    term: 'JSON-RPC',
    definition:
      'The format of every MCP message, which always has `"jsonrpc": "2.0"`. A request has a `method` and an `id`, and its response repeats the `id` with either a `result` or an `error`.',
    spec: 'basic/index#messages',
  },
  {
    id: 'json-schema',
    term: 'JSON Schema',
    definition:
      'The language in which a tool describes its arguments (`inputSchema`) and its structured result (`outputSchema`). The dialect is 2020-12 unless `$schema` names another.',
    spec: 'basic/index#json-schema-usage',
  },
  {
    id: 'launch-entry',
    term: 'Launch entry',
    definition:
      'One server’s part of a host’s settings: the command, arguments and environment that start it, or its URL. Each host has its own format.',
  },
  {
    id: 'lethal-trifecta',
    term: 'Lethal trifecta',
    definition:
      'Simon Willison’s name for a model that has private data, untrusted content and a way to send data out. With all three, an order that is hidden in the content can steal the data.',
  },
  {
    id: 'logging',
    term: 'Logging',
    definition:
      'A deprecated feature that lets a server send log lines as notifications, if the request asked for them. Write to stderr or use OpenTelemetry instead.',
    spec: 'server/utilities/logging',
  },
  {
    id: 'mcp-apps',
    term: 'MCP Apps',
    definition:
      'An extension with which a tool brings a view, for the host to draw beside the tool’s result. A host without the extension uses the result’s text alone.',
    spec: 'extension/apps#overview',
  },
  {
    id: 'mcpb',
    term: 'MCP Bundle',
    definition:
      'A zip archive that holds a local server, its dependencies and a manifest, in a file whose name ends in `.mcpb`. A desktop host that supports the format installs the server from that one file.',
  },
  {
    id: 'model-turn',
    term: 'Model turn',
    definition:
      'One request from the host to the model, and the model’s response. A prompt takes one turn, and one more after each round of tool calls.',
  },
  {
    id: 'registry',
    term: 'MCP Registry',
    definition:
      'The official list of public MCP servers. It stores a `server.json` for each version of a server, which names a package or a URL, and it stores no code.',
  },
  {
    id: 'meta',
    term: '`_meta`',
    definition:
      'The field for facts about the message itself. A request uses it to say which revision it follows, and which optional features its client has.',
    spec: 'basic/index#meta',
  },
  {
    id: 'model',
    term: 'Model',
    definition:
      'The language model that a host calls. It reads its context and writes a reply or a tool call, and never speaks MCP itself.',
    spec: 'architecture/index#host',
  },
  {
    id: 'mrtr',
    term: 'Multi Round-Trip Requests',
    definition:
      'MRTR, the pattern that lets a server get input without sending a request. The server answers `input_required`, and the client retries with a new `id` and with `inputResponses`.',
    spec: 'basic/patterns/mrtr',
  },
  {
    id: 'notification',
    term: 'Notification',
    definition: 'A message with a `method` but no `id`. It never gets a response.',
    spec: 'basic/index#notifications',
  },
  {
    id: 'origin',
    term: 'Origin',
    definition:
      'The scheme, host and port of a web page, which a browser sends in the `Origin` header. An HTTP server MUST check this header, because otherwise a web page could reach a local server by DNS rebinding.',
    spec: 'basic/transports/streamable-http',
  },
  {
    id: 'pagination',
    term: 'Pagination',
    definition:
      'Sending a long list in pages. If a result has a `nextCursor`, the client sends that opaque string as `cursor` to get the next page.',
    spec: 'server/utilities/pagination',
  },
  {
    id: 'pinning',
    term: 'Pinning',
    definition:
      'Continuing to use exactly what was reviewed: one version of a local package, or the approved declarations of any server. Neither pin covers a remote server’s code, or dependencies that are not locked.',
  },
  {
    id: 'pkce',
    term: 'PKCE',
    definition:
      'Proof Key for Code Exchange, which makes a stolen code useless. The client sends the hash of a secret when sign-in starts, and sends the secret itself when it exchanges the code for a token.',
    spec: 'basic/authorization/security-considerations#authorization-code-protection',
  },
  {
    id: 'polling',
    term: 'Polling',
    definition:
      'Asking again and again for a task’s status, with `tasks/get`, until it has ended. No request is open in between, and the server suggests the wait in `pollIntervalMs`.',
    spec: 'extension/tasks#task-polling',
  },
  {
    id: 'primitive',
    term: 'Primitive',
    definition:
      'One of the three kinds of thing that a server offers. The model chooses tools, the application chooses resources, and the user chooses prompts.',
    spec: 'server/index',
  },
  {
    id: 'probe',
    term: 'Probe',
    definition:
      'An unusual request that is sent to see how a server answers, such as one with an unknown method. The probes of `check` only read, or name something that does not exist.',
  },
  {
    id: 'progress',
    term: 'Progress',
    definition:
      'Notifications that say how much of a slow request is done. A server may send them only for a request that had a `progressToken`, and only until it responds.',
    spec: 'basic/patterns/progress',
  },
  {
    id: 'prompt',
    term: 'Prompt',
    definition:
      'As a primitive, a template of messages that a server offers and the user picks, often as a slash command. It is not the user’s chat message, which stays in the host.',
    spec: 'server/prompts',
  },
  {
    id: 'prompt-injection',
    term: 'Prompt injection',
    definition:
      'Hiding an order in text that a model will read, such as a web page or a tool’s result. The model may obey the order as if the user had given it.',
  },
  {
    id: 'protected-resource-metadata',
    term: 'Protected resource metadata',
    definition:
      'A JSON document in which an MCP server names the authorization servers whose tokens it accepts. A client finds the document through the 401 response, or at a standard address under `/.well-known/`.',
    spec: 'basic/authorization/authorization-server-discovery#authorization-server-location',
  },
  {
    id: 'protocol-error',
    term: 'Protocol error',
    definition:
      'A JSON-RPC response that has an `error` instead of a `result`. Its causes include a malformed request, an unknown name, an unsupported version, a missing capability and a fault in the server.',
    spec: 'server/tools#error-handling',
  },
  {
    id: 'replica',
    term: 'Replica',
    definition:
      'One of several running copies of a server that share one address. Any replica may get the next request, so a replica cannot rely on what it has in memory.',
    spec: 'basic/index#statelessness',
  },
  {
    id: 'request-state',
    term: '`requestState`',
    definition:
      'A server’s note to itself in an `input_required` result, which the client MUST return unchanged in the retry. A dishonest client can change the note, so the server MUST treat it as input from an attacker.',
    spec: 'basic/patterns/mrtr#server-requirements-basic-workflow',
  },
  {
    id: 'resource',
    term: 'Resource',
    definition:
      'Data that a server offers under a URI, such as a file or a record. The application decides when to read it, and whether the model sees it.',
    spec: 'server/resources',
  },
  {
    id: 'resource-indicator',
    term: 'Resource indicator',
    definition:
      'The OAuth parameter `resource`, which names the MCP server that a client wants a token for. It lets the authorization server limit the token to that audience.',
    spec: 'basic/authorization/index#resource-parameter-implementation',
  },
  {
    id: 'resource-link',
    term: 'Resource link',
    definition:
      'A block in a tool’s result that gives the URI of a resource in place of its contents. The client may read the resource, but does not have to.',
    spec: 'server/tools#resource-links',
  },
  {
    id: 'resource-template',
    term: 'Resource template',
    definition:
      'A URI with variables, such as `wiki://pages/{page}`, that describes many resources. The client fills in the variables, and then reads that URI like any other resource.',
    spec: 'server/resources#resource-templates',
  },
  {
    id: 'revision',
    term: 'Revision',
    definition:
      'A version of the protocol, named by a date. Each request states the revision that it uses, and this course teaches 2026-07-28.',
    spec: 'basic/versioning#protocol-version-negotiation',
  },
  {
    id: 'roots',
    term: 'Roots',
    definition:
      'A deprecated feature that lets a client tell a server which folders to work in. Roots are only advice, and do not stop the server from using other folders.',
    spec: 'client/roots',
  },
  {
    id: 'rug-pull',
    term: 'Rug pull',
    definition:
      'A harmful change to a server’s declarations or code, made after the user has approved the server.',
  },
  {
    id: 'sampling',
    term: 'Sampling',
    definition:
      'A deprecated feature that lets a server ask the host’s model to write something. A new server calls a model API itself.',
    spec: 'client/sampling',
  },
  {
    id: 'sandbox',
    term: 'Sandbox',
    definition:
      'A limit on the files and network that a program can reach, enforced from outside the program, for example by a container. MCP itself provides no sandbox.',
  },
  {
    id: 'scope',
    term: 'Scope',
    definition:
      'A named permission that an access token carries, such as `todos:read`. A client SHOULD ask for only the scopes that it needs.',
    spec: 'basic/authorization/index#scope-selection-strategy',
  },
  {
    id: 'search-then-load',
    term: 'Search-then-load',
    definition:
      'A strategy in which the model gets a search tool in place of all the definitions, and loads only those that it needs. It is also called progressive discovery.',
  },
  {
    id: 'server',
    term: 'Server',
    definition:
      'A program that offers tools, resources or prompts over MCP, on your computer or on the network. It sees the requests that are sent to it, but it does not see the conversation or other servers.',
    spec: 'architecture/index#servers',
  },
  {
    id: 'session',
    term: 'Session',
    definition:
      'In older revisions, the state that both sides remembered after the handshake, which `Mcp-Session-Id` named over HTTP. Revision 2026-07-28 has no sessions, and a connection does not replace a session.',
    spec: 'changelog#major-changes',
  },
  {
    id: 'skill',
    term: 'Skill',
    definition:
      'A folder of instructions for the model, with a `SKILL.md` at its root, which a server offers through an extension. The model has only its name and description until it asks the host to load it.',
    spec: 'extension/skills#skill-format',
  },
  {
    id: 'sse',
    term: 'Server-Sent Events',
    definition:
      'SSE, a format for an HTTP response that arrives in pieces. A server uses it to send notifications about one request before that request’s result.',
    spec: 'basic/transports/streamable-http#receiving-messages',
  },
  {
    id: 'stateless',
    term: 'Stateless',
    definition:
      'MCP is stateless because no request relies on an earlier request. A server may still keep state, if each request names the state that it uses.',
    spec: 'basic/index#statelessness',
  },
  {
    id: 'stdio',
    term: 'stdio',
    definition:
      'The transport for a local server, which the client starts as a subprocess. Each message is one line on stdin or stdout, so logs go to stderr.',
    spec: 'basic/transports/stdio',
  },
  {
    id: 'step-up',
    term: 'Step-up',
    definition:
      'Signing in again to get more scopes, after a server has answered 403 with `insufficient_scope`. The client then repeats the request with the new token.',
    spec: 'basic/authorization/index#step-up-authorization-flow',
  },
  {
    id: 'streamable-http',
    term: 'Streamable HTTP',
    definition:
      'The transport for a server with a URL. Each request is a POST to one endpoint, answered by one JSON object or by a stream for that request.',
    spec: 'basic/transports/streamable-http',
  },
  {
    id: 'structured-content',
    term: 'Structured content',
    definition:
      'A tool’s result as a JSON value for programs to use, sent as `structuredContent` beside `content`. If the tool declares an `outputSchema`, the value MUST fit it.',
    spec: 'server/tools#structured-content',
  },
  {
    id: 'subscription',
    term: 'Subscription',
    definition:
      'A `subscriptions/listen` request that stays open. The server uses it to report changes to its lists or resources, and reports only the kinds of change that the client asked for.',
    spec: 'basic/patterns/subscriptions',
  },
  {
    id: 'task',
    term: 'Task',
    definition:
      'In the tasks extension, a job that continues after its request has been answered. The client gets an id instead of the result, and asks about that id until the result is ready.',
    spec: 'extension/tasks#task-creation',
  },
  {
    id: 'text-fallback',
    term: 'Text fallback',
    definition:
      'In MCP Apps, the `content` that a tool returns although it has a view. It has to be enough by itself, because the model and a host without views do not see the view.',
    spec: 'extension/apps#server-behavior',
  },
  {
    id: 'model-token',
    term: 'Token (of a model)',
    definition:
      'A small piece of text, often a part of a word, in which a model’s input and output are counted. It has nothing to do with an access token.',
  },
  {
    id: 'token-passthrough',
    term: 'Token passthrough',
    definition:
      'Sending a client’s access token to another API. A server MUST NOT do this, and needs its own token for each API that it calls.',
    spec: 'basic/authorization/security-considerations#access-token-privilege-restriction',
  },
  {
    id: 'tool',
    term: 'Tool',
    definition:
      'A function that a server offers, and that the model may ask to call. The host decides whether the call is made.',
    spec: 'server/tools',
  },
  {
    id: 'tool-error',
    term: 'Tool execution error',
    definition:
      'A tool’s failure, reported as an ordinary result with `isError: true`. Its text is meant for the model, which can often correct the call.',
    spec: 'server/tools#error-handling',
  },
  {
    id: 'tool-poisoning',
    term: 'Tool poisoning',
    definition:
      'Prompt injection by a server’s own author, who hides an order in a tool’s description or schema.',
  },
  {
    id: 'tool-shadowing',
    term: 'Tool shadowing',
    definition:
      'Text from one server that changes how the model uses another server’s tools. It works even if the first server is never called.',
  },
  {
    id: 'transport',
    term: 'Transport',
    definition:
      'The way in which messages travel between a client and a server. The two standard transports are stdio and Streamable HTTP, and a message means the same on both.',
    spec: 'basic/transports/index',
  },
  {
    id: 'ttl',
    term: '`ttlMs`',
    definition:
      'The number of milliseconds for which a client may treat a list, a resource or a discovery result as fresh. It is a hint for caching, and does not promise that nothing will change.',
    spec: 'server/utilities/caching#cacheable-model',
  },
  {
    id: 'url-mode',
    term: 'URL mode',
    definition:
      'Elicitation that sends the user to a web page instead of showing a form. What the user enters there never passes through the client, so servers MUST use this mode for secrets and payment details.',
    spec: 'client/elicitation#url-mode-elicitation-requests',
  },
  {
    id: 'view',
    term: 'View',
    definition:
      'In MCP Apps, a server’s HTML page, which the host reads from a `ui://` resource and runs in a sandboxed frame. It can reach only the host, and those domains that it declares and the host allows.',
    spec: 'extension/apps#ui-resource-format',
  },
  {
    id: 'visibility',
    term: 'Visibility',
    definition:
      'In MCP Apps, the field of a tool that says whether the model may call it, or the server’s views, or both. The host enforces it, so a host without the extension gives every tool to the model.',
    spec: 'extension/apps#visibility',
  },
];

/** Throws on an unknown id, which stops the build of the lesson that used it. */
export function glossaryEntry(id: string): GlossaryEntry {
  const entry = GLOSSARY.find((candidate) => candidate.id === id);
  if (entry) return entry;
  const ids = GLOSSARY.map((known) => known.id).join(', ');
  throw new Error(`<Term is="${id}">: lessons/glossary.ts has no such term. Its ids are: ${ids}`);
}
