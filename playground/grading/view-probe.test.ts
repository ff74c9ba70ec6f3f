import { expect, it } from 'vitest';
import { IN_NODE } from '../content/in-node';
import { viewServer } from '../engine/host/extensions/apps/testing/views';
import { grade } from './grade';
import { ViewProbe } from './view-probe';

/** The verdict of one check on a view in which `script` runs. */
async function verdictOn(script, judge, tool = 'show') {
  const check = {
    id: 'test',
    judge: async ({ startServer }) => judge(await ViewProbe.open(startServer, tool, {})),
  };
  for await (const verdict of grade([check], viewServer({ script }), IN_NODE)) return verdict;
}

it('reads what a view shows, and nothing that it hides', async () => {
  const html = `<style>.off { display: none }</style><p>Two <b>seats</b></p><button>A1</button>
    <p hidden>Sold</p><div class="off"><button>A2</button></div><!-- A3 -->`;
  const { reason } = await verdictOn(
    `document.body.innerHTML = ${JSON.stringify(html)}`,
    async (view) => JSON.stringify(await view.read()),
  );
  expect(JSON.parse(reason)).toEqual({ text: 'Two seats A1', controls: ['A1'] });
});

it.for([
  ['a throw', `throw new Error('No seats')`],
  ['a rejected promise', `(async () => { throw new Error('No seats') })()`],
])('names %s in the view when a check fails', async ([, script]) => {
  const { outcome, reason } = await verdictOn(script, (view) => view.press('A1'));
  expect(outcome).toBe('failed');
  expect(reason).toMatch(/^The view has no button for “A1”\. Its script threw .*No seats/);
});

it('fails, and does not crash, if the view has closed itself', async () => {
  const script = `send({ method: 'ui/notifications/request-teardown' })`;
  expect(await verdictOn(script, (view) => view.close())).toMatchObject({
    outcome: 'failed',
    reason: 'The view has closed too early.',
  });
});

it('says why there is no view', async () => {
  expect((await verdictOn('', () => '', 'lost')).reason).toMatch(/^The view cannot be drawn\./);
  expect((await verdictOn('', () => '', 'for_model')).reason).toBe(
    'The host opened no view for `for_model`.',
  );
});
