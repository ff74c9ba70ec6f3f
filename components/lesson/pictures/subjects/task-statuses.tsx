import { Area, Arrow, Box, Canvas, Label } from '../drawing/shapes';
import type { Subject } from '../subject';

export default function taskStatuses(): Subject {
  return {
    title: 'The five statuses of a task',
    description:
      'Two statuses of a running task are at the top, with an arrow in each direction between them. Three arrows lead down from those two to the three final statuses.',
    views: [
      {
        drawing: (
          <Canvas height={268}>
            <Area at={[0, 0, 100, 140]} title="Running: poll again" />
            <Box at={[3, 56, 30, 56]} title="`working`" note="Wait." />
            <Box at={[51, 56, 46, 56]} title="`input_required`" note="Ask the user." />
            <Arrow from={[33, 72]} to={[50.4, 72]} tone="server" />
            <Label at={[42, 53]} side="above" note="a question" />
            <Arrow from={[51, 96]} to={[33.6, 96]} tone="client" />
            <Label at={[42, 133]} side="above" note="`tasks/update`" />

            <Arrow from={[16, 140]} to={[16, 210]} note="a result" />
            <Arrow from={[50, 140]} to={[50, 210]} note="an error" />
            <Arrow from={[84, 140]} to={[84, 210]} note="stopped" />
            <Box at={[0, 212, 32, 56]} title="`completed`" note="Read `result`." />
            <Box at={[34, 212, 32, 56]} title="`failed`" note="Read `error`." />
            <Box at={[68, 212, 32, 56]} title="`cancelled`" note="No result." />
          </Canvas>
        ),
        caption:
          'Each box says what the client does. A task can end from either of the two running statuses, and then the client stops polling.',
        facts: [
          'While the task is `working`, the client waits and polls again. When the server has a question, the status becomes `input_required`, and the client asks the user. After `tasks/update`, the task is `working` again.',
          'A result makes the task `completed`, and the client reads `result`. A JSON-RPC error makes it `failed`, and the client reads `error`. A task that was stopped is `cancelled`, and has no result.',
        ],
        spec: 'extension/tasks#task-status',
      },
    ],
  };
}
