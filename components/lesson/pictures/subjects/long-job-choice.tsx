import { CircleHelp, Hourglass, ListChecks } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Decisions, describeDecisions } from '../drawing/Decisions';
import type { Subject } from '../subject';

const TASK = { icon: ListChecks, title: 'A task' };

const TREE: ComponentProps<typeof Decisions> = {
  start: { tone: 'server', title: 'A call that you cannot finish at once' },
  decisions: [
    {
      question: 'Do you need an answer before you start?',
      ifYes: { icon: CircleHelp, title: 'Ask first', note: 'Then choose again.' },
    },
    {
      question: 'Is the work long, or costly to repeat?',
      ifYes: { ...TASK, note: 'The client polls.' },
    },
    {
      question: 'Might the work pause to ask the user?',
      ifYes: { ...TASK, note: 'It can pause.' },
    },
  ],
  otherwise: {
    icon: Hourglass,
    title: 'A plain call with progress',
    note: 'The request stays open until the result.',
  },
};

export default function longJobChoice(): Subject {
  return {
    title: 'Progress, a question or a task?',
    description:
      'A decision tree for a server that cannot finish a call at once. Ask these questions in order. The first yes decides.',
    views: [
      {
        drawing: <Decisions {...TREE} />,
        caption:
          'To ask first, return `input_required`, and choose again in the retry. A task is possible only if the request declares the extension. This tree is advice, and not a rule of the specification.',
        facts: describeDecisions(TREE),
      },
    ],
  };
}
