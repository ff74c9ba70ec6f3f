import { expect, it } from 'vitest';
import { requests, scenario, start } from '../../../../testing/runs';
import { call } from '../../../../testing/tours';
import { advance } from '../../../run/advance';
import { toView, viewServer } from './testing/views';

it('gives a view the defaults of the arguments that its call left out', async () => {
  const source = viewServer().replace(
    'z.looseObject({})',
    `z.object({ tune: z.string().default('C D E'), beats: z.number().default(4), key: z.string().optional() })`,
  );
  const servers = [{ name: 'test', source, extensions: ['apps'] }];
  const run = await start(scenario('lab', { servers }));
  await advance(run);
  await run.decide(call('test', 'show', { beats: 0 }));
  await advance(run);

  expect(requests(run, 'tools/call')[0].params.arguments).toEqual({ beats: 0 });
  const input = toView(run).find(({ method }) => method === 'ui/notifications/tool-input');
  expect(input.params.arguments).toStrictEqual({ beats: 0, tune: 'C D E' });
});
