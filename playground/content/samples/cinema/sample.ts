import type { Script } from '../../../engine/model/script';
import { singleCall, type Entry, type Tour } from '../sample';

export const findASeat = singleCall('Find me a seat for tonight’s film.', {
  call: { tool: 'show_seats', input: {} },
  failure: 'I could not get the seats.',
  reply: (text) => text.replace(/\n.*/, ''),
});

export const whichSeat: Script = {
  prompt: 'Which seat do I have?',
  needs: ['show_seats'],
  // eslint-disable-next-line require-yield -- It answers from its context, and calls nothing.
  *play(added = []) {
    const seats = /booked (.+)\./.exec(added.at(-1) ?? '')?.[1];
    return seats ? `You have ${seats}.` : 'I have not been told of any booking.';
  },
};

export const cinema = {
  title: 'A tool with a view',
  purpose: 'MCP Apps. Call `show_seats`, and press a seat in the view that the host draws.',
  extensions: ['apps'],
  script: [findASeat, whichSeat],
} satisfies Entry;

export const tour: Tour = ({ call, press, allow, prompt }) => [
  call('show_seats'),
  press('B3'),
  allow,
  prompt(whichSeat),
];
