import type { RunOptions } from '../../engine/run/run';
import { EventMasker } from '../../secrets/event-masker';
import { maskTrace } from '../../secrets/masked-trace';
import { secretsIn } from '../../secrets/masker';
import { share } from '../share/shared-run';
import { maskWordsTogether } from './mask-words';
import { eventsOf, playPart } from './play-part';
import type { Deck, Part } from './schema';

type PreparedRun = NonNullable<Part['run']>;

/** Masks all of a deck that comes from outside. One that the site wrote stays as it is. */
export async function maskDeck(deck: Deck, options: RunOptions): Promise<Deck> {
  // One masker, so that a secret that a recording gives away is also hidden in the notes.
  const masker = new EventMasker();
  const recorded = deck.parts.map(({ recording }) => recording && eventsOf(recording));
  for (const events of recorded) for (const event of events ?? []) masker.learnEvent(event);
  const masked = maskWordsTogether(deck, masker);

  const parts: Part[] = [];
  for (const [at, part] of masked.parts.entries()) {
    const events = recorded[at]?.map((event) => masker.hideEvent(event));
    const run = part.run && (await maskRun(part.run, options));
    parts.push({ ...part, ...(events && { recording: { events } }), ...(run && { run }) });
  }
  return { ...masked, parts };
}

/** As a link masks it, and also in the fields that a link takes from our own scenarios. */
async function maskRun(run: PreparedRun, options: RunOptions): Promise<PreparedRun> {
  const { decisions, length } = run;
  const { servers, program, prompt, moves } = run.scenario;
  const masker = new EventMasker();
  const added = decisions.flatMap(({ decision }) =>
    decision.type === 'add-server' ? decision.spec : [],
  );
  for (const { env } of [...servers, ...added]) masker.learn(env, 'settings');
  masker.learn([prompt, program?.input, moves], 'message');

  // Only a replay tells a person's secret from a made-up one that they copied from the run.
  const isInDoubt = secretsIn(decisions, 'message').length > 0;
  const replay = isInDoubt ? await playPart({ run }, options).catch(() => undefined) : undefined;
  const scenario = { ...run.scenario, title: '', summary: '', notes: [] };
  const shared = share({ scenario, decisions, trace: replay?.trace ?? maskTrace([]), cursor: 0 });
  // A replay fills in the labels that are there, so no new one may take their numbers.
  masker.learn(shared, () => []);
  return masker.hide({ scenario: shared.scenario, decisions: shared.decisions, length });
}
