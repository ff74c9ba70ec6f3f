import { Disc, FileText, Monitor } from 'lucide-react';
import { Arrow, Box, Canvas, Label } from '../drawing/shapes';
import type { Subject } from '../subject';

export default function recorder(): Subject {
  return {
    title: 'Where the recorder stands',
    description:
      'The recorder stands between a host and your server, and talks to each over stdio. It writes to a file, and the page reads that file.',
    views: [
      {
        drawing: (
          <Canvas height={214}>
            <Box at={[0, 0, 42, 34]} tone="host" title="Host" />
            <Arrow from={[21, 36]} to={[21, 88]} head="both" tone="host" />
            <Label at={[21, 62]} note="MCP over stdio" />
            <Box at={[0, 90, 42, 34]} icon={Disc} title="Recorder" />
            <Arrow from={[21, 126]} to={[21, 178]} head="both" tone="server" />
            <Label at={[21, 152]} note="the same bytes" />
            <Box at={[0, 180, 42, 34]} tone="server" title="Your server" />
            <Arrow from={[43, 107]} to={[55, 107]} line="dashed" />
            <Box at={[56, 90, 44, 34]} icon={FileText} title="traffic.jsonl" />
            <Arrow from={[78, 126]} to={[78, 178]} line="dashed" />
            <Label at={[78, 148]} note="read as it grows" />
            <Box at={[56, 180, 44, 34]} icon={Monitor} title="The page" />
          </Canvas>
        ),
        caption:
          'The page gets only a copy of the messages. It cannot pause them or change them, so the host behaves as it usually does.',
      },
    ],
  };
}
