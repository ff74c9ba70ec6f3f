import type { Lesson } from '../lesson';
import checkpoint from './checkpoint';
import sort from './sort';

const lesson: Lesson = {
  number: 8,
  slug: 'apps',
  title: 'Giving a tool an interface: MCP Apps',
  summary:
    'Give a tool a page that the user can press, and text for every host that draws none. Follow the page’s messages, see what it is refused, and write both sides.',
  parts: [
    { from: 'a-tool-names-its-view', title: 'A tool with a view' },
    { from: 'who-may-call-a-tool', title: 'What a view may do' },
    { from: 'writing-the-view', title: 'The view’s side' },
    { from: 'what-another-host-may-do-differently', title: 'Looking back' },
  ],
  sortId: sort.id,
  quizId: checkpoint.id,
  walkthrough: {
    scenario: 'app-view',
    topics: [
      [
        'result:tools/list',
        'connect',
        'request:server/discover',
        'result:server/discover',
        'request:tools/list',
        'request:resources/list',
        'result:resources/list',
        'request:resources/templates/list',
        'result:resources/templates/list',
        'definitions',
      ],
      ['tool-call', 'consent-request', 'consent', 'request:tools/call', 'result:tools/call'],
      ['request:resources/read', 'result:resources/read', 'apps:open'],
      [
        'apps:request:ui/initialize',
        'apps:result:ui/initialize',
        'apps:notification:ui/notifications/initialized',
      ],
      [
        'apps:notification:ui/notifications/tool-input',
        'apps:notification:ui/notifications/tool-result',
      ],
      ['tool-result', 'answer', 'reply'],
      ['apps:press', 'apps:request:tools/call', 'apps:result:tools/call'],
      ['apps:request:ui/update-model-context', 'apps:result:ui/update-model-context'],
    ],
  },
};

export default lesson;
