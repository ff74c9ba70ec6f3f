import fc from 'fast-check';
import { fromHtml } from 'hast-util-from-html';
import { selectAll } from 'hast-util-select';
import { expect, test } from 'vitest';
import { defuse } from './defuse';

const dangersIn = (html) => selectAll('link[rel~=preconnect], [srcdoc*=x]', fromHtml(html));

test.each([
  '<link rel="stylesheet" href="https://cdn.example/a.css">',
  `<link crossorigin href='https://cdn.example/a.css' rel=stylesheet>`,
  '<p>A link can preconnect, and a frame can have a srcdoc.</p>',
  '<script>for (let i=0;i<links.length;i++);</script>',
])('%s is left as it is', (html) => {
  expect(defuse(html)).toBe(html);
});

test('a script that names srcdoc means the same afterwards', () => {
  const code =
    'const srcDoc = "srcdoc=", SRCDOC = /srcdoc =/; return [srcDoc, SRCDOC.test("srcdoc =")]';
  expect(defuse(code)).not.toBe(code);
  expect(new Function(defuse(code))()).toEqual(['srcdoc=', true]);
});

test('however a tag is spelled, a parser finds no hint and no srcdoc in it', () => {
  const gap = fc.constantFrom(' ', ' ', '\n', '\f', '/', '', '\u00a0');
  const attribute = fc.constantFrom(
    ...['rel=preconnect', 'REL = "a &#112;reconnect"', 'rel="stylesheet"', 'rel=stylesheet'],
    ...['rel="stylesheet preconnect"', 'a="', "a='", '"', 'a=', '=', 'b', '<link', 'a=">"'],
    ...['srcdoc=x', 'SRCDOC\n="x"'],
  );
  const tags = fc
    .tuple(fc.constantFrom('<link', '<LINK', '<iframe'), fc.array(fc.tuple(gap, attribute)))
    .map((parts) => `${parts.flat(2).join('')}>`);
  const dangerous = fc
    .sample(tags, { seed: 1, numRuns: 2_000 })
    .filter((html) => dangersIn(html).length > 0);

  expect(dangerous.length).toBeGreaterThan(200);
  expect(dangerous.filter((html) => dangersIn(defuse(html)).length > 0)).toEqual([]);
});
