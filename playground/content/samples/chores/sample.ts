import type { Entry, Tour } from '../sample';

export const chores = {
  title: 'Each way a task can go',
  purpose: 'One tool completes, one reports an error, one fails, and three ask questions.',
  extensions: ['tasks'],
} satisfies Entry;

export const tour: Tour = ({ call, submit }) => [
  ...['greet', 'slow_compute', 'failing_job', 'protocol_error_job'].map((tool) => call(tool)),
  ...[call('confirm_delete'), submit({ confirm: false })],
  ...[call('multi_input'), submit({ name: 'Kim' }), submit({ confirm: true })],
  ...[call('test_tool_with_task'), submit({ name: 'Kim' })],
];
