import type { Lesson } from '../lesson';
import checkpoint from './checkpoint';
import sort from './sort';

const lesson: Lesson = {
  number: 6,
  slug: 'debug-test-ship',
  title: 'Debug, test and ship',
  summary:
    'Find a fault from its messages, and write a test that catches it. Then take one project from the editor to a packed release.',
  parts: [
    { from: 'start-a-project', title: 'Finding a fault' },
    { from: 'test-with-a-real-client', title: 'Testing' },
    { from: 'deploy-over-http', title: 'Deploying' },
    { from: 'pack-a-release', title: 'Releasing' },
  ],
  sortId: sort.id,
  quizId: checkpoint.id,
  walkthrough: { scenario: 'structured-output', topics: [] },
};

export default lesson;
