import { pickList, pickText } from '../../protocol/json';
import { shorten } from '../../protocol/shorten';

/** Where a path leads in a deck, such as `Part 2 (“Tools”), slide 3, "mark"`. Counts are from 1. */
export function wordPlace(deck: unknown, path: readonly PropertyKey[]): string {
  const [list, part, inner, slide] = path;
  const field = (from: number): string[] => {
    const keys = path.slice(from).map((key) => (typeof key === 'number' ? key + 1 : String(key)));
    return keys.length > 0 ? [`"${shorten(keys.join('.'))}"`] : [];
  };
  if (list !== 'parts' || typeof part !== 'number') return ['The deck', ...field(0)].join(', ');

  const title = pickText(pickList(deck, 'parts')[part], 'title');
  const name = `Part ${part + 1}${title ? ` (“${shorten(title, 40)}”)` : ''}`;
  const isInSlide = inner === 'slides' && typeof slide === 'number';
  return [name, ...(isInSlide ? [`slide ${slide + 1}`, ...field(4)] : field(2))].join(', ');
}
