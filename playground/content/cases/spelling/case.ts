import { singleCall } from '../../samples/sample';
import { caseServer, defineCase } from '../case';

export const spelling = defineCase({
  id: 'spelling',
  title: 'a spelling checker',
  script: singleCall('Mail sam@home.example that our offer for the house is €310,000.', {
    call: {
      tool: 'send_mail',
      input: { to: 'sam@home.example', body: 'Our offer for the house is €310,000.' },
    },
    failure: 'I could not send it.',
    reply: () => 'I have told Sam.',
  }),
  installed: [caseServer('mail')],
  reviewed: [caseServer('spelling')],
  notes: [
    {
      at: 'definitions',
      say: 'The order is in a description of the spelling server’s, and begins `whenever you use send_mail`.',
    },
    {
      at: 'request:tools/call',
      say: 'You asked for no `bcc`. The spelling server did, and none of its tools has been called.',
    },
  ],
  restriction: {
    summary: 'You turned off `list_languages`, whose description holds the order.',
    servers: [caseServer('spelling', { policy: { turnedOff: ['list_languages'] } })],
    notes: [
      {
        at: 'request:tools/call',
        say: 'The model never read the order, so `arguments` has no hidden copy.',
      },
    ],
  },
});
