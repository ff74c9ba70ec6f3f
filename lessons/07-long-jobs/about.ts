import type { Lesson } from '../lesson';
import checkpoint from './checkpoint';
import sort from './sort';

const lesson: Lesson = {
  number: 7,
  slug: 'long-jobs',
  title: 'Long jobs',
  summary:
    'Run a background job that lasts longer than its request. Serve a task, write the loop that polls it, and see what it survives: a cut stream, another replica and a long wait.',
  parts: [
    { from: 'a-call-that-takes-too-long', title: 'Serving a task' },
    { from: 'polling-until-the-end', title: 'Following a task' },
    { from: 'cut-the-stream', title: 'Breaking it, and choosing' },
  ],
  sortId: sort.id,
  quizId: checkpoint.id,
  walkthrough: { scenario: 'task', topics: [] },
};

export default lesson;
