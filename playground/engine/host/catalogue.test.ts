import { expect, it } from 'vitest';
import { buildCatalogue } from './catalogue';

const tool = (name) => ({ declaration: { name, inputSchema: { type: 'object' } } });
const names = (servers) =>
  buildCatalogue(Object.entries(servers)).map(({ definition }) => definition.name);

it('keeps two servers’ tools of one name apart', () => {
  expect(names({ mail: [tool('search')], files: [tool('search')] })).toEqual([
    'mail__search',
    'files__search',
  ]);
});

it('keeps names apart that a model API’s rules would make the same', () => {
  expect(names({ a: [tool('x.y'), tool('x y'), tool('x_y')] })).toEqual([
    'a__x_y',
    'a__x_y_2',
    'a__x_y_3',
  ]);

  const long = names({ a: [tool(`${'x'.repeat(100)}1`), tool(`${'x'.repeat(100)}2`)] });
  expect(long.map(({ length }) => length)).toEqual([64, 64]);
  expect(long[0]).not.toBe(long[1]);
});

it('starts a name with a letter or an underscore, as Gemini requires', () => {
  expect(names({ '1password': [tool('get')] })).toEqual(['_1password__get']);
});
