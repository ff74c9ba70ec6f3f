import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { hasSteps } from '../playground/files/deck/play-part';
import { TALK } from '../playground/files/deck/talk';
import { LESSONS } from '.';

const guide = readFileSync(new URL('../docs/teaching.md', import.meta.url), 'utf8');
const links = [...guide.matchAll(/\((http:\/\/127[^)]+)\)/g)].map(
  ([, address]) => new URL(address),
);
const withParameter = (name) => links.filter(({ searchParams }) => searchParams.has(name));

it('names each part of the talk as the deck does', () => {
  const named = [...guide.matchAll(/\[([^\]]+)\]\([^)]+\?deck=talk&part=(\d+)\)/g)];
  const played = TALK.parts.filter(hasSteps);
  expect(named.map(([, , part]) => TALK.parts[Number(part) - 1])).toEqual(played);
  expect(named.map(([, name]) => name.toLowerCase())).toEqual(
    played.map(({ title }) => title.toLowerCase()),
  );
});

it('presents only lessons that exist', () => {
  const slugs = withParameter('lesson').map(({ searchParams }) => searchParams.get('lesson'));
  expect(slugs).not.toEqual([]);
  expect(LESSONS.map(({ slug }) => slug)).toEqual(expect.arrayContaining(slugs));
});
