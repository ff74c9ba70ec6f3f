import type { Entry, Tour } from '../sample';

export const goldfish = {
  title: 'Forgets its tasks',
  purpose: 'Makes a new store for each request, so the first poll finds nothing.',
  transport: 'http',
  extensions: ['tasks'],
  isBroken: true,
} satisfies Entry;

export const tour: Tour = ({ call }) => [call('swim_a_lap')];
