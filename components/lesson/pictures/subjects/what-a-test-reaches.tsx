import type { ReactNode } from 'react';
import { Area, Box, Canvas } from '../drawing/shapes';
import type { Subject } from '../subject';

const LAYERS = [
  { title: 'Your handlers', note: 'what each tool answers' },
  { title: 'The SDK', note: 'schemas, messages and errors' },
  { title: 'The process', note: 'the build, its start and its stdout' },
  { title: 'The package', note: 'its files and its dependencies' },
];

const TOP = 30;
const ROW = 62;

/** The layers from the inside out, with a boundary around the first `count`. */
function Reach({ count, title }: { count: number; title: string }): ReactNode {
  return (
    <Canvas height={TOP + ROW * LAYERS.length}>
      <Area at={[0, 0, 100, TOP + ROW * count - 8]} tone="good" title={title} />
      {LAYERS.map((layer, at) => (
        <Box
          key={layer.title}
          at={[4, TOP + ROW * at, 92, 46]}
          tone={at < count ? 'server' : undefined}
          {...layer}
        />
      ))}
    </Canvas>
  );
}

export default function whatATestReaches(): Subject {
  return {
    title: 'What each step runs',
    description:
      'A released server has four layers: your handlers, the SDK, the process and the package. A boundary shows which layers a step runs.',
    choice: 'Step',
    views: [
      {
        name: 'Test',
        drawing: <Reach count={2} title="A test in process" />,
        caption:
          'A test in process runs your handlers and the SDK. It is the only step that knows the right answers.',
      },
      {
        name: 'Check',
        drawing: <Reach count={3} title="A check of the build" />,
        caption:
          '`check` also runs the process: the build, its start and its stdout. It judges the messages by the rules of the protocol.',
      },
      {
        name: 'Trial',
        drawing: <Reach count={4} title="A trial of the tarball" />,
        caption:
          'A trial in an empty folder also depends on the package. The server has only the files and dependencies that your users get.',
      },
    ],
  };
}
