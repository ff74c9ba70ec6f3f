import { Network } from 'lucide-react';
import { Area, Arrow, Box, Canvas, Label } from '../drawing/shapes';
import type { Subject } from '../subject';

export default function behindAProxy(): Subject {
  return {
    title: 'Two addresses for one server',
    description:
      'A client is on the internet. A proxy and your server are at your cloud provider. The client calls the proxy, and the proxy calls your server.',
    views: [
      {
        drawing: (
          <Canvas height={310}>
            <Box at={[20, 0, 60, 34]} tone="client" title="Client" />
            <Area at={[0, 106, 100, 204]} title="Your provider" />
            <Arrow from={[74, 36]} to={[74, 134]} tone="client" />
            <Label at={[50, 68]} title="`PUBLIC_ORIGIN`" note="https://weather.example" />
            <Box at={[20, 136, 60, 46]} icon={Network} title="Proxy" note="has the certificate" />
            <Arrow from={[74, 184]} to={[74, 262]} />
            <Label at={[50, 220]} title="`LISTEN_ADDRESS`, `PORT`" note="http://127.0.0.1:8080" />
            <Box at={[20, 264, 60, 34]} tone="server" title="Your server" />
          </Canvas>
        ),
        caption:
          'Your server listens at one address, and clients use another. The server has to be told both.',
        facts: [
          'The client uses `PUBLIC_ORIGIN`, such as https://weather.example. The proxy has the certificate for that name.',
          'The proxy uses plain HTTP, at `LISTEN_ADDRESS` and `PORT`, such as http://127.0.0.1:8080.',
        ],
      },
    ],
  };
}
