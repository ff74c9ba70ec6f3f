import type { WrongAnswer } from '../../../schema';

const wrongAnswers: WrongAnswer[] = [
  {
    mistake: 'always describes the north',
    isConstant: true,
    failsOn: 'fallback',
    edits: [['...say(text)', "...say('Harbour: 7 bikes, Museum: 12 bikes')"]],
  },
  {
    mistake: 'gives the type in the list alone',
    failsOn: 'view',
    edits: [['uri: VIEW, mimeType: VIEW_TYPE,', 'uri: VIEW,']],
  },
  {
    mistake: 'leaves the numbers to the view',
    failsOn: 'fallback',
    edits: [['`${name}: ${bikes} bikes`', 'name']],
  },
  {
    mistake: 'takes it that a view can call only the tools that are marked for it',
    failsOn: 'visibility',
    edits: [["_meta: { ui: { visibility: ['model'] } },", '']],
  },
  {
    mistake: 'declares the image’s origin for connections',
    failsOn: 'domains',
    edits: [["['https://weather.example']", "['https://weather.example', 'https://maps.example']"]],
  },
];

export default wrongAnswers;
