import { findScenario } from '../../content/scenarios';
import type { View } from '../../engine/player/view';
import type { Course } from '../../engine/run/advance';
import { asRecorded } from '../../engine/run/courses';
import type { Run } from '../../engine/run/run';
import { findCredentials, maskerOfCredentials } from '../../secrets/event-masker';
import { hideInSource } from '../../secrets/hide-in-source';
import { typedSecretsBefore } from '../../secrets/masked-trace';
import type { Masker } from '../../secrets/masker';
import { reveal } from '../../secrets/reveal';
import type { Decision, PlacedDecision } from '../../trace/decision';
import { messageOf } from '../../trace/message-of';
import type { Scenario } from '../../trace/scenario';
import type { Trace } from '../../trace/trace';
import type { SharedRun } from './schema';

type Shareable = Pick<View, 'scenario' | 'trace' | 'decisions' | 'cursor'>;

export function share({ scenario, trace, decisions, cursor }: Shareable): SharedRun {
  const { id, servers, transport, client, program, prompt, moves, seed, isOpenEnded } = scenario;
  const original = trace.unmasked();
  const masker = maskerOfCredentials(original.events);
  masker.learn([servers, program], 'code');
  for (const placed of decisions) learnDecision(masker, placed, original);

  return {
    scenario: {
      ...{ id, transport, client, prompt, moves, seed, isOpenEnded },
      authorizationServer: scenario.authorizationServer,
      servers: servers.map((spec) => hideInCode(masker, spec)),
      program: program && hideInCode(masker, program),
    },
    decisions: decisions.map(({ position, decision }) => ({
      position,
      decision: hideInDecision(masker, decision),
    })),
    length: trace.length,
    cursor,
  };
}

/** Whether a run has nothing of the user's own, so that its scenario's id stands for it. */
export function isStock(view: Pick<View, 'scenario' | 'servers' | 'decisions'>): boolean {
  const { scenario, servers, decisions } = view;
  return (
    !scenario.from &&
    findScenario(scenario.id) !== undefined &&
    servers.every(({ source }) => source === undefined) &&
    decisions.length === 0
  );
}

export function scenarioOf({ scenario }: SharedRun): Scenario {
  const known = findScenario(scenario.id);
  return {
    title: known?.title ?? 'A shared run',
    summary: known?.summary ?? 'Somebody set this run up, and sent a link to it.',
    notes: known?.notes ?? [],
    leadsWithNotes: known?.leadsWithNotes,
    closingSlide: known?.closingSlide,
    ...scenario,
    from: 'link',
  };
}

/** Takes a fresh run as far as the shared one had got, or to where it cannot go on. */
export function asShared(shared: SharedRun): Course<Run> & { refusal?: string } {
  const { until, decide } = asRecorded(shared.decisions, shared.length);
  const course: ReturnType<typeof asShared> = {
    until: (run) => course.refusal !== undefined || until?.(run) === true,
    isReplay: true,
    onRefusal: (error) => (course.refusal = messageOf(error)),
    decide(run) {
      const decision = decide?.(run);
      return decision && withOwnTokens(decision, run.trace);
    },
  };
  return course;
}

/** A replay makes its own tokens, in the same order, and so they earn the same labels. */
function withOwnTokens(decision: Decision, { events }: Trace): Decision {
  if (!JSON.stringify(decision).includes('masked-')) return decision;
  return reveal(decision, maskerOfCredentials(events), () => events);
}

/** A secret may have been typed into a message that is still held, and so is not in the trace. */
function learnDecision(masker: Masker, { decision, position }: PlacedDecision, trace: Trace): void {
  if (decision.type === 'add-server' || decision.type === 'restart') {
    masker.learn(decision, 'code');
    return;
  }
  masker.learn(decision, typedSecretsBefore(trace, position));
  if (decision.type === 'send-raw') masker.learn(decision.headers, findCredentials);
  if (decision.type === 'edit') masker.learn([decision.headers, decision.form], findCredentials);
}

function hideInDecision(masker: Masker, decision: Decision): Decision {
  if (decision.type === 'add-server')
    return { ...decision, spec: hideInCode(masker, decision.spec) };
  if (decision.type === 'restart') return hideInCode(masker, decision);
  const server = 'server' in decision && { server: decision.server };
  return { ...masker.hide(decision), type: decision.type, ...server } as Decision;
}

function hideInCode<Holder extends { source?: string }>(masker: Masker, holder: Holder): Holder {
  const { source } = holder;
  return source === undefined ? holder : { ...holder, source: hideInSource(masker, source) };
}
