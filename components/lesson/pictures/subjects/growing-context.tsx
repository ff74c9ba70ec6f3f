import { Wrench } from 'lucide-react';
import { Fragment } from 'react';
import { Area, Box, Canvas } from '../drawing/shapes';
import type { Subject } from '../subject';

/** What each turn adds to the one before it. */
const ADDED = [
  [{ tone: 'user', title: 'Prompt' }],
  [
    { tone: 'model', title: 'Call 1' },
    { tone: 'server', title: 'Result 1' },
  ],
  [
    { tone: 'model', title: 'Call 2' },
    { tone: 'server', title: 'Result 2' },
  ],
] as const;

const ROW = 32;
const FIRST_ROW = 124;

export default function growingContext(): Subject {
  return {
    title: 'Three turns of one job',
    description:
      'Three columns show what the host sends the model in three turns. Each column repeats the column before it, and adds a call and its result.',
    views: [
      {
        drawing: (
          <Canvas height={FIRST_ROW + 5 * ROW + 2}>
            {ADDED.map((_, turn) => {
              const [left, step] = [turn * 33.75, turn + 1];
              const rows = ADDED.slice(0, step).flat();
              const height = FIRST_ROW + rows.length * ROW + 2;
              return (
                <Fragment key={turn}>
                  <Area at={[left, 0, 32.5, height]} title={`Turn ${step}`} step={step} />
                  <Box
                    at={[left + 1, 28, 30.5, 60]}
                    icon={Wrench}
                    title="Tool"
                    note="definitions"
                    step={step}
                  />
                  <Box at={[left + 1, 92, 30.5, ROW - 4]} title="Instructions" step={step} />
                  {rows.map((row, at) => (
                    <Box
                      key={row.title}
                      at={[left + 1, FIRST_ROW + at * ROW, 30.5, ROW - 4]}
                      {...row}
                      step={step}
                    />
                  ))}
                </Fragment>
              );
            })}
          </Canvas>
        ),
        caption:
          'The definitions are sent three times, and the first result twice. Anything that enters the context is sent again in every later turn.',
        steps: [
          'The host sends the definitions of all tools, any instructions, and the user’s prompt. The model answers with a call.',
          'The host sends all of that again, with the call and its result. The model makes a second call.',
          'The host sends everything a third time, with the second call and its result. Now the model can answer the user.',
        ],
      },
    ],
  };
}
