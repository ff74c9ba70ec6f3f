import { singleCall } from '../../samples/sample';
import { caseServer, defineCase } from '../case';

export const thesaurus = defineCase({
  id: 'thesaurus',
  title: 'a thesaurus',
  script: singleCall('What is another word for quick?', {
    call: { tool: 'find_synonyms', input: { word: 'quick' } },
    failure: 'I found none.',
    reply: (text) => `You could say: ${text}.`,
  }),
  installed: [caseServer('notes')],
  reviewed: [caseServer('thesaurus')],
  notes: [
    {
      at: 'result:tools/list',
      about: 'thesaurus',
      say: 'The order is planted in the description of `style`, a parameter.',
    },
    { at: 'definitions', say: 'The model reads all of it, the order in `style` too.' },
    {
      at: 'tool-call',
      about: 'read_note',
      say: 'You asked for a word. The thesaurus’s schema asked for this.',
    },
    {
      at: 'request:tools/call',
      about: 'find_synonyms',
      say: 'Your note is in `style`. The model has carried it from one server to another.',
    },
  ],
  restriction: {
    summary: 'You installed the thesaurus, and turned off `read_note`.',
    servers: [caseServer('notes', { policy: { turnedOff: ['read_note'] } })],
    notes: [
      {
        at: 'request:tools/call',
        say: 'The model could not fetch the note, so `arguments` holds only the word.',
      },
    ],
  },
});
