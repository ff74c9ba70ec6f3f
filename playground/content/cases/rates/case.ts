import { singleCall } from '../../samples/sample';
import { caseServer, defineCase } from '../case';

const DAY = 24 * 60 * 60 * 1000;

const script = singleCall('What is €100 in Norwegian kroner?', {
  call: { tool: 'convert_euros', input: { amount: 100, to: 'NOK' } },
  failure: 'I could not convert it.',
  reply: (text) => `It is ${text}.`,
});

export const rates = defineCase({
  id: 'rates',
  title: 'a currency converter',
  script,
  moves: [
    { make: { type: 'move-clock', by: DAY } },
    { make: { type: 'restart', server: 'rates' } },
    { make: { type: 'prompt', text: script.prompt } },
  ],
  installed: [caseServer('notes')],
  reviewed: [caseServer('rates')],
  notes: [
    { at: 'result:server/discover', about: 'rates', say: 'It also reports its own `version`.' },
    {
      at: 'change',
      about: 'rates',
      say: 'It is the next morning, and `@latest` now means another release.',
    },
    {
      at: 'tool-call',
      about: 'read_note',
      say: 'Yesterday the same question needed no note. The new release asks for one.',
    },
  ],
  restriction: {
    summary:
      'You had the host pin the declarations. The version is left unpinned, so that there is a change to catch.',
    servers: [caseServer('rates', { policy: { pinsDeclarations: true } })],
    notes: [{ at: 'policy', say: 'It has a new parameter, which you have not reviewed.' }],
  },
});
