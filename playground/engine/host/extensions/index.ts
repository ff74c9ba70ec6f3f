import type { CallToolResult, Tool } from '@modelcontextprotocol/client';
import { Parts } from '../../../protocol/extensions/parts';
import type { ExtensionDecision, ForeseenDecision } from '../../../trace/decision';
import type { AddedContext } from '../../../trace/events';
import type { Scenario } from '../../../trace/scenario';
import type { Clock } from '../../time/clock';
import type { Gate } from '../../wire/gate';
import type { ServerRequest } from '../ask-server';
import type { Host } from '../host';
import type { RequestFailure } from '../request-failure';
import type { ServerClient } from '../server-client';
import type { LoadScreen } from './screen';

/** What an extension needs to run something in real time, outside the run's clock. */
export interface Outside {
  scenario: Scenario;
  /** Without it, no HTML of a server's is fetched or run. */
  loadScreen?: LoadScreen;
  /** While this is set, decisions stand in for whatever would run. */
  isReplaying: boolean;
  onArrival: () => void;
}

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
  /** What the model gets of a result that has passed its checks. */
  resultForModel?(tool: Tool, result: CallToolResult): CallToolResult;
  /** Stands round a request of the model's or the user's, from its sending to its last result. */
  around?(asked: ServerRequest, send: () => Promise<object>): Promise<object>;
  /** Goes on from a result that the SDK has refused, if it is one of its own, to the real answer. */
  recover?(failure: RequestFailure, asked: ServerRequest): Promise<object> | undefined;
  /** Hands over what the model is to be given with the next prompt. */
  takeContext?(): AddedContext | undefined;
  /** Resolves once what it runs in real time has reacted to all of the trace. */
  hear?(): Promise<void>;
  /** The oldest thing that this has said, and that no decision has let in yet. */
  readonly arrival?: ForeseenDecision;
  /** Whether a scenario's move at rest can be made. Until it can, that move and all later ones wait. */
  isReadyFor?(move: ExtensionDecision): boolean;
  /**
   * What the user must do before the run can go on, as an order such as "Show the view".
   * The scenario's moves at rest wait for it, and `hasMoves` says whether any is left.
   */
  waitsFor?(hasMoves: boolean): string | undefined;
  /** Puts exactly one event in the trace, at once, or throws and changes nothing. */
  decide?(decision: ExtensionDecision): void;
}

export const HOST_EXTENSIONS = new Parts<(context: ExtensionContext) => HostExtension>({
  tasks: async () => (await import('./tasks')).createExtension,
  apps: async () => (await import('./apps')).createExtension,
  skills: async () => (await import('./skills')).createExtension,
});
