import type { Lesson } from '../lesson';
import checkpoint from './checkpoint';
import sort from './sort';

const lesson: Lesson = {
  number: 9,
  slug: 'tools-at-scale',
  title: 'Tools at scale',
  summary:
    'Measure what your tools cost in every turn of the model. Shrink a wasteful server, compare four ways to offer 500 tools, and serve and review a skill.',
  parts: [
    { from: 'every-turn-carries-everything', title: 'A smaller server' },
    { from: 'search-then-load', title: 'Four strategies' },
    { from: 'serve-a-skill', title: 'Skills, and looking back' },
  ],
  sortId: sort.id,
  quizId: checkpoint.id,
  walkthrough: { scenario: 'unused-server', topics: [] },
};

export default lesson;
