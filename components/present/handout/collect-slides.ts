import type { StoreApi } from 'zustand';
import { count } from '@/playground/analysis/explain/phrasing';
import type { Clicker, Shown } from '../create-clicker';
import { countParts, type Presentation } from '../presentation';

/** A log may have a hundred thousand steps, which no page could draw and nobody would print. */
const MOST_SLIDES = 1_500;

/** Says which part comes next, once `collectSlides` has yielded so many times. */
export function wordMaking(presentation: Presentation, made: number): string {
  const number = presentation.parts[made]?.number;
  return number ? `Making part ${number} of ${countParts(presentation)}…` : 'Making the slides…';
}

/** Presses a clicker from the first slide to the last, and yields the slides of each part in turn. */
export async function* collectSlides(
  store: StoreApi<Clicker>,
  onProblem: (problem: string) => void,
): AsyncGenerator<Shown[]> {
  const { goTo, next, close } = store.getState();
  let slides: Shown[] = [];
  let total = 0;
  try {
    await goTo({ part: 0 });
    do {
      const { shown } = store.getState();
      if (!shown) return;
      if (slides[0] && slides[0].place.part !== shown.place.part) {
        yield slides;
        slides = [];
      }
      if (++total > MOST_SLIDES) {
        const limit = count(MOST_SLIDES, 'slide');
        onProblem(`This handout stops at the limit of ${limit}. In a deck, you can choose fewer.`);
        break;
      }
      slides.push(shown);
    } while (await next());
    yield slides;
  } finally {
    close();
  }
}
