import type { Entry, Tour } from '../sample';

export const farm = {
  title: 'Tasks in a shared store',
  purpose: 'Switch replica under Break while it works, and the other one answers the polls.',
  transport: 'http',
  extensions: ['tasks'],
  needs: ['store'],
} satisfies Entry;

export const tour: Tour = ({ call }) => [call('render_film', { title: 'Tides' })];
