import type { Entry, Tour } from '../sample';
import { eightLargest, largestOverdue } from './scripts';

export const ledger = {
  title: 'A long result, in pages',
  purpose: 'Call it, and pass `nextCursor` back as `cursor`. Its link leads to the whole list.',
  script: [largestOverdue, eightLargest],
} satisfies Entry;

export const tour: Tour = ({ read, prompt, allow }) => [
  prompt(eightLargest),
  allow,
  allow,
  read('ledger://overdue.csv'),
];
