import { noteFor, type Step } from '../../analysis/explain/step';
import { stepOf } from '../../analysis/explain/step-of';
import type { TraceEvent } from '../../trace/events';
import type { PlayedPart } from './play-part';
import type { Slide } from './schema';

/** A long recording gets its first ones, and the editor has the rest. */
const MOST_SLIDES = 40;
/** Of the servers' lists of tools, before the work begins. */
const MOST_LISTS = 2;

/** What a client and a server say to get ready, or to keep in touch. */
const ROUTINE =
  /^(?:request|result|notification):(?:server\/discover|initialize|ping|logging\/setLevel|.*\/list|subscriptions\/listen|notifications\/(?:initialized|message|progress|subscriptions\/.*|.*\/list_changed))$/;
/** A request for something that somebody wanted done. */
const WORK = /^(?:prompt$|request:)/;
const AROUND_THE_WIRE = ['prompt', 'reply', 'change', 'failure', 'policy'];

/** The steps that tell a run's story: what was on offer, what was asked, and what came of it. */
export function chooseSlides({ scenario, trace }: PlayedPart): Slide[] {
  const steps = trace.events.map((event, position) => stepOf(trace, event, position));
  const start = steps.findIndex(({ topic }) => WORK.test(topic) && !ROUTINE.test(topic));
  const lists = steps
    .slice(0, Math.max(0, start))
    .filter(({ topic }) => topic === 'result:tools/list')
    // A server that announces changes as it starts is asked several times.
    .filter((list, _, all) => list === all.findLast(({ server }) => server === list.server))
    .slice(-MOST_LISTS);

  /** Whether a person wrote or altered the message, or the request that it answers. */
  function isForged(position: number): boolean {
    const event = trace.events[position];
    if (event?.type !== 'wire') return false;
    return (event.forged ?? trace.requestFor(event, position)?.event.forged) === true;
  }

  /** Whether the user said no, or is being asked something to which they will. */
  function isRefused(position: number): boolean {
    const isNo = (event: TraceEvent | undefined): boolean =>
      event?.type === 'consent'
        ? !event.allowed
        : event?.type === 'input' && event.action !== 'accept';
    const isAsking = steps[position]?.tone === 'ask';
    return isNo(trace.events[isAsking ? position + 1 : position]);
  }

  function isSlide(step: Step, position: number): boolean {
    const isMessage = step.line === 'request' || step.line === 'response';
    // A run that never gets to work is about how it starts.
    if (start < 0) return isMessage || step.topic === 'tamper' || step.tone === 'error';
    if (noteFor(scenario, step) !== undefined || lists.includes(step)) return true;
    if (step.topic === 'tamper' || isForged(position) || isRefused(position)) return true;
    // Adding the servers is no part of the story, nor is the refusal that finds out an older one.
    if (position < start) return false;
    if (isMessage) return !ROUTINE.test(step.topic);
    return AROUND_THE_WIRE.includes(step.topic);
  }
  const chosen = steps.flatMap((step, position) => (isSlide(step, position) ? position + 1 : []));
  // Rather than none, a log with no messages has its lines.
  const numbers = chosen.length > 0 ? chosen : steps.map((_, position) => position + 1);
  return numbers.slice(0, MOST_SLIDES).map((step) => ({ step }));
}
