import type { Moment, Scenario } from '../../trace/scenario';
import type { Topic } from '../../trace/topic';
import type { Trace } from '../../trace/trace';
import { shownName } from './shown-name';

export type Role = 'user' | 'view' | 'model' | 'host' | 'client' | 'server';

/** One lifeline of the diagram. A client goes by the name of its server. */
export interface Party {
  role: Role;
  server?: string;
  /** Not the MCP server itself, but the authorization server that issues its tokens. */
  isAuthorizer?: true;
}

export interface Fold {
  key: string;
  /** What repeats, such as "poll". Each row whose `line` is `request` is one. */
  noun: string;
}

/** An event as an arrow in the diagram. */
export interface Step {
  topic: Topic;
  from: Party;
  to: Party;
  /** `request` and `response` are MCP. `host` is off the wire, and `plumbing` is the transport. */
  line: 'request' | 'response' | 'host' | 'plumbing';
  label: string;
  detail?: string;
  tone?: 'ask' | 'error' | 'meddle';
  server?: string;
  /** The tool, prompt or resource concerned. */
  subject?: string;
  /** Rows that follow each other with the same key tell nothing new, and the diagram may fold them. */
  fold?: Fold;
}

function nameOf({ role, server: own = '', isAuthorizer }: Party, trace?: Trace): string {
  const server = shownName(trace, own);
  if (isAuthorizer) return 'authorization server';
  if (role === 'client') return `${server} client`;
  return role === 'server' ? `${server} server` : role;
}

/** A step as one sentence, for people who do not see the diagram. */
export function inWords({ from, to, label, detail }: Step, trace?: Trace): string {
  const sender = nameOf(from, trace);
  const route = from.role === to.role ? sender : `${sender} to ${nameOf(to, trace)}`;
  return `${route}: ${label}${detail ? `, ${detail}` : ''}`;
}

/** Whether a step is the one that a note or a link means. */
export function isMoment(step: Step, { at, about }: Moment): boolean {
  if (step.topic !== at) return false;
  if (about === undefined || about === step.server) return true;
  // The model knows a tool by a name that begins with its server's.
  return step.subject === about || (step.subject?.endsWith(`__${about}`) ?? false);
}

export function noteFor(scenario: Scenario, step: Step): string | undefined {
  return scenario.notes.find((note) => isMoment(step, note))?.say;
}
