import { singleCall, type Entry, type Tour } from '../sample';

export const studio = {
  title: 'A task',
  purpose: 'Answers at once and works on. The host polls it, and you can answer it or cancel it.',
  extensions: ['tasks'],
  minutesToExpiry: 31,
  script: singleCall('Render my film, Tides.', {
    call: { tool: 'render_film', input: { title: 'Tides' } },
    failure: 'There is no film.',
    reply: (text) => `It is ready: ${/"file":"(.*)"/.exec(text)?.[1] ?? text}`,
  }),
} satisfies Entry;

export const tour: Tour = ({ call, submit }) => [
  call('render_film', { title: 'Tides' }),
  submit({ quality: '4K' }),
];
