import { expect, it } from 'vitest';
import { IN_NODE } from '../../content/in-node';
import { problemsOfPart } from './place-slides';
import { hasSteps, playPart } from './play-part';
import { readDeck } from './read-deck';
import { TALK } from './talk';
import { writeDeck } from './write-deck';

it('is a deck that reads back as it is written, with nothing taken for a secret', async () => {
  expect(await readDeck(writeDeck(TALK), IN_NODE)).toEqual(TALK);
});

it.each(TALK.parts.filter(hasSteps))('has every step and mark of “$title”', async (part) => {
  const { trace } = await playPart(part, IN_NODE);
  expect(problemsOfPart(TALK, TALK.parts.indexOf(part), trace)).toEqual([]);
});
