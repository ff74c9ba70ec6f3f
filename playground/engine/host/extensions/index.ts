import type { CallToolResult, Tool } from '@modelcontextprotocol/client';
import { Parts } from '../../../protocol/extensions/parts';
import type { ExtensionDecision } from '../../../trace/decision';
import type { Clock } from '../../time/clock';
import type { Gate } from '../../wire/gate';
import type { ServerRequest } from '../ask-server';
import type { Host } from '../host';
import type { ServerClient } from '../server-client';

export interface ExtensionContext {
  host: Host;
  server: ServerClient;
  gate: Gate;
  clock: Clock;
}

/** A tool that the host makes up, and answers itself. */
export interface HostTool {
  declaration: Tool;
  /** It asks for whatever consent it needs. What it throws, the model is told. */
  run: (input: Record<string, unknown>) => Promise<CallToolResult>;
}

/** What the host does for one extension with one server. It lasts through restarts. */
export interface HostExtension {
  /** Runs once the core lists have been fetched. Requests and prompts wait for it. */
  afterListing?(): Promise<void>;
  /** Is asked at each prompt. `conversation` is the same object until the context is emptied. */
  toolsForModel?(conversation: object): Promise<HostTool[]>;
  hidesFromModel?(tool: Tool): boolean;
  /** Stands round a request of the model's or the user's, from its sending to its last result. */
  around?(asked: ServerRequest, send: () => Promise<object>): Promise<object>;
  /** Goes on from a result that is not yet the answer, and resolves with the one that is. */
  follow?(result: object, asked: ServerRequest): Promise<object>;
  /** Puts exactly one event in the trace, at once, or throws and changes nothing. */
  decide?(decision: ExtensionDecision): void;
  /** The run is thrown away. */
  dispose?(): void;
}

export const HOST_EXTENSIONS = new Parts<(context: ExtensionContext) => HostExtension>({
  tasks: async () => (await import('./tasks')).createExtension,
  apps: async () => (await import('./apps')).createExtension,
  skills: async () => (await import('./skills')).createExtension,
});
