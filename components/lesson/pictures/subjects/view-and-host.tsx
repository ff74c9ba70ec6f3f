import { Globe } from 'lucide-react';
import type { ReactNode } from 'react';
import { Area, Arrow, Box, Canvas, Label } from '../drawing/shapes';
import type { Subject } from '../subject';

function Parties({ site, children }: { site: string; children: ReactNode }): ReactNode {
  return (
    <Canvas height={346}>
      <Area at={[0, 0, 56, 100]} title="Sandboxed frame" />
      <Box at={[3, 28, 50, 64]} tone="view" title="View" note={'one call’s input\nand result'} />
      <Box at={[71, 28, 29, 64]} icon={Globe} title="A site" note={site} />
      <Box
        at={[0, 164, 56, 64]}
        tone="host"
        title="Host"
        note={'the conversation,\nconsent and the client'}
      />
      <Box at={[71, 164, 29, 64]} tone="model" title="Model" note={'the result’s\ntext'} />
      <Arrow from={[57, 196]} to={[70, 196]} head="both" line="dashed" />
      <Box
        at={[0, 282, 56, 64]}
        tone="server"
        title="Server"
        note={'the tools, the data\nand the view’s HTML'}
      />
      {children}
    </Canvas>
  );
}

export default function viewAndHost(): Subject {
  return {
    title: 'A view, its host and its server',
    description:
      'The view is inside a sandboxed frame. The host stands between the view and the server, and only the host talks to the model. A web site is outside all of them.',
    views: [
      {
        name: 'Who holds what',
        drawing: (
          <Parties site={'declared\nand allowed'}>
            <Arrow from={[28, 94]} to={[28, 162]} head="both" tone="view" />
            <Label at={[28, 131]} note="`postMessage`" />
            <Arrow from={[28, 230]} to={[28, 280]} head="both" tone="client" />
            <Label at={[28, 255]} note="MCP" />
            <Arrow from={[54, 60]} to={[70, 60]} head="both" line="dashed" />
          </Parties>
        ),
        caption:
          'The view reaches the server’s tools and the model only through the host. The view can also reach a site that its resource declares, if the host allows that.',
        facts: [
          'The view holds the input and the result of one call. It talks to the host with `postMessage`.',
          'The host holds the conversation, asks for consent, and runs the client that speaks MCP to the server.',
          'The server holds the tools, the data and the view’s HTML. The model gets the text of the result.',
        ],
        spec: 'extension/apps#communication-protocol',
      },
      {
        name: 'What stops a view',
        drawing: (
          <Parties site={'not\ndeclared'}>
            <Arrow from={[8, 92]} to={[8, 108]} head="bar" tone="bad" step={1} />
            <Label at={[14, 132]} tone="bad" step={1} note={'read\nthe chat'} />
            <Arrow from={[44, 92]} to={[44, 160]} head="bar" tone="bad" step={2} />
            <Label at={[47, 132]} side="right" tone="bad" step={2} note="call a tool directly" />
            <Arrow from={[53, 60]} to={[64, 60]} head="bar" tone="bad" step={3} />
            <Label at={[74, 12]} tone="bad" step={3} note="`fetch`" />
            <Arrow from={[28, 230]} to={[28, 280]} head="both" line="faint" />
          </Parties>
        ),
        caption:
          'The browser enforces two of these limits, and the host enforces the other. The server enforces none of them.',
        steps: [
          'The view tries to read the conversation from the host’s page. The browser’s sandbox stops it.',
          'The view wants to call a tool. It has to ask the host, and the host can refuse.',
          'The view tries to fetch from a site that its resource did not declare. The browser blocks the request, because of the policy that the host set.',
        ],
        spec: 'extension/apps#mitigations',
      },
    ],
  };
}
