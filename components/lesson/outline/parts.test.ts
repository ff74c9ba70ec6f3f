import { describe, expect, it } from 'vitest';
import { LESSONS } from '@/lessons';
import { estimateMinutes } from '@/lessons/estimate-minutes';
import { readOutline } from '@/lessons/read-outline';
import { splitSections } from '@/lessons/split-sections';
import { minutesFor, partsOf } from './parts';

describe('a section’s minutes', () => {
  const minutesOf = (text) => estimateMinutes(splitSections(text)[0]);

  it('count its words, and not its markup', () => {
    expect(minutesOf('word '.repeat(400))).toBe(2);
    expect(minutesOf('<Term is="a b c">word</Term> - '.repeat(400))).toBe(2);
  });

  it('count what there is to do, and a picture of any name', () => {
    expect(minutesOf('<Exercise id="a" />\n\n<Predict id="b" />\n\n<Rainbow />')).toBe(6.25);
  });
});

describe.each(LESSONS)('the parts of lesson $number', async (lesson) => {
  const outline = await readOutline(lesson);
  const parts = partsOf(outline);

  it('hold each section once, in order', () => {
    expect(parts.flatMap(({ sections }) => sections)).toEqual(outline.sections);
  });

  it.each(parts)('fit “$title” into one sitting', ({ sections }) => {
    expect(minutesFor(sections)).toBeGreaterThanOrEqual(4);
    expect(minutesFor(sections)).toBeLessThanOrEqual(17);
  });
});
