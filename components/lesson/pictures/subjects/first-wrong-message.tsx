import { Sequence } from '../drawing/Sequence';
import type { Subject } from '../subject';

export default function firstWrongMessage(): Subject {
  return {
    title: 'The error comes after the fault',
    description:
      'Three parties: you, the host and a train server. The second of five steps is the first that is wrong, and the error comes in the fourth.',
    views: [
      {
        name: 'One fault',
        drawing: (
          <Sequence
            parties={[
              { tone: 'user', title: 'You' },
              { tone: 'host', title: 'Host' },
              { tone: 'server', title: 'Server' },
            ]}
            messages={[
              { from: 1, to: 2, text: 'find a train' },
              { from: 2, to: 1, text: 'train 12\n(really 21)', tone: 'bad' },
              { from: 1, to: 2, text: 'book train 12' },
              { from: 2, to: 1, text: 'error:\nno such train' },
              { from: 1, to: 0, text: 'booking\nfailed' },
            ]}
            outcome={{
              tone: 'good',
              title: 'Fix step 2',
              note: 'steps 3 to 5 only follow from it',
            }}
          />
        ),
        caption: 'The user reports step 5, and the error is in step 4. The fault is in step 2.',
        steps: [
          'The host asks for a train. The request is right.',
          'The server answers with train 12, but the train is number 21. The result is valid, and it is the first wrong message.',
          'The host books train 12. That is the right request, given what the host was told.',
          'The server says that there is no such train. The error is true.',
          'You are told that the booking failed. Fix step 2, because steps 3 to 5 only follow from it.',
        ],
      },
    ],
  };
}
