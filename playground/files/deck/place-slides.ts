import { count } from '../../analysis/explain/phrasing';
import { positionOf, stepAt } from '../../analysis/explain/step-of';
import { unknownMarks } from '../../analysis/present/marks';
import type { RunOptions } from '../../engine/run/run';
import { shorten } from '../../protocol/shorten';
import { messageOf } from '../../trace/message-of';
import type { Trace } from '../../trace/trace';
import { playPart } from './play-part';
import type { Deck, Slide } from './schema';
import { wordPlace } from './word-place';

/** Where a slide's step is in its part's whole run, from 0. It is -1 if the run does not have it. */
export function positionOfStep(trace: Trace, step: Slide['step']): number {
  if (typeof step !== 'number') return positionOf(trace, step);
  return step <= trace.length ? step - 1 : -1;
}

/** What is wrong with the slides of a deck's part, given that part's whole run. */
export function problemsOfPart(deck: Deck, part: number, trace: Trace): string[] {
  let latest = 0;
  return (deck.parts[part]?.slides ?? []).flatMap((slide, at) => {
    const position = positionOfStep(trace, slide.step);
    const isEarly = position < latest;
    latest = Math.max(latest, position);
    const problem =
      problemOfSlide(trace, slide) ??
      (isEarly ? `it is step ${position + 1}, and slides go in the run’s order.` : undefined);
    return problem ? `${wordPlace(deck, ['parts', part, 'slides', at])}: ${problem}` : [];
  });
}

/** The same for a whole deck. It makes the run of each part that has slides of its own. */
export async function problemsOfDeck(deck: Deck, options: RunOptions): Promise<string[]> {
  const problems: string[] = [];
  for (const [at, part] of deck.parts.entries()) {
    if (!part.slides && !part.run) continue;
    try {
      problems.push(...problemsOfPart(deck, at, (await playPart(part, options)).trace));
    } catch (error) {
      problems.push(`${wordPlace(deck, ['parts', at])}: ${messageOf(error)}`);
    }
  }
  return problems;
}

function problemOfSlide(trace: Trace, { step, mark = [] }: Slide): string | undefined {
  const position = positionOfStep(trace, step);
  if (position < 0) {
    const name = shorten(JSON.stringify(step), 120);
    return `the run has ${count(trace.length, 'step')}, and none is ${typeof step === 'number' ? `step ${step}` : name}.${adviceOn(trace, step)}`;
  }
  const [unknown] = unknownMarks(trace, position, mark);
  if (unknown === undefined) return undefined;
  return `"mark" names “${shorten(unknown, 60)}”, which is no field of step ${position + 1}.`;
}

/** A method by itself, such as `tools/call`, does not say whether its request or its result is meant. */
function adviceOn(trace: Trace, step: Slide['step']): string {
  if (typeof step === 'number') return '';
  const topics = new Set(trace.events.map((_, position) => stepAt(trace, position)?.topic));
  const near = [...topics].filter((topic) => topic?.endsWith(`:${step.at}`));
  return near.length > 0 ? ` Try ${near.map((topic) => `"${topic ?? ''}"`).join(' or ')}.` : '';
}
