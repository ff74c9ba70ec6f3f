import type MiniSearch from 'minisearch';
import type { SearchResult } from 'minisearch';
import type { Passage } from './search-index';
import {
  alternativesTo,
  isTechnical,
  partsOf,
  phraseOf,
  withoutFrames,
  wordsOfQuery,
} from './words';

interface Ranked {
  passage: Passage;
  /** The passage's own words that matched, for each word of the query, the most telling first. */
  terms: string[][];
}

/** One word of the query, and the passages that have it. */
interface Lookup {
  word: string;
  found: Map<string, SearchResult>;
}

interface Match {
  word: string;
  result: SearchResult;
}

/** Keeps typing quick after a long paste. */
const MOST_WORDS = 60;

const phrases = new WeakMap<Passage, Pick<Passage, 'title' | 'text'>>();

/** The passages that answer a query, best first. A passage need not have every word. */
export function rank(index: MiniSearch<Passage>, query: string): Ranked[] {
  const words = wordsOfQuery(withoutFrames(query)).slice(0, MOST_WORDS);
  const lookups = [...new Map(words.map((word) => [word.toLowerCase(), word])).values()].flatMap(
    (word) => lookUp(index, word),
  );
  const pairs = lookups
    .slice(1)
    .map(({ word }, at) => phraseOf(`${lookups[at]?.word ?? ''} ${word}`));
  const phrase = phraseOf(query);

  const scored = [...new Set(lookups.flatMap(({ found }) => [...found.keys()]))].flatMap((href) => {
    const matches = lookups
      .flatMap(({ word, found }) => {
        const result = found.get(href);
        return result ? { word, result } : [];
      })
      .sort((a, b) => b.result.score - a.result.score);
    if (!isEnough(matches, lookups.length)) return [];

    const passage = index.getStoredFields(href) as unknown as Passage;
    const wholeBonus = matches.length === lookups.length ? 1.5 : 1;
    const score = weigh(matches) * wholeBonus * phraseBonus(passage, pairs, phrase);
    return { passage, terms: matches.map(({ result }) => result.terms), score };
  });

  return scored.sort((a, b) => b.score - a.score);
}

/** The roots keep one word in a title from outweighing several in a text. */
function weigh(matches: Match[]): number {
  const weights = matches.map(
    ({ word, result }) => Math.sqrt(result.score) * (isTechnical(word) ? 2 : 1),
  );
  return weights.reduce((sum, weight) => sum + weight, 0);
}

/** Words that follow each other as they do in the query count for more, above all in a title. */
function phraseBonus(passage: Passage, pairs: string[], query: string): number {
  const { title, text } = phrases.get(passage) ?? {
    title: phraseOf(passage.title),
    text: phraseOf(passage.text),
  };
  phrases.set(passage, { title, text });
  const pairsIn = (phrase: string): number => pairs.filter((pair) => phrase.includes(pair)).length;
  return 1 + pairsIn(text) / 4 + pairsIn(title) + (title === query ? 1 : 0);
}

/** One everyday word in common is chance: "banana bread recipe" is not about any passage. */
function isEnough(matches: Match[], asked: number): boolean {
  const isNamed = matches.some(
    ({ word, result }) => isTechnical(word) && result.terms.includes(word.toLowerCase()),
  );
  const isInTitle = matches.some(({ result }) =>
    Object.values(result.match).flat().includes('title'),
  );
  if (isNamed || matches.length > asked / 2 || matches.length >= 3) return true;
  return isInTitle && (matches.length >= 2 || asked <= 2);
}

function lookUp(index: MiniSearch<Passage>, word: string): Lookup[] {
  const alternatives = { queries: alternativesTo(word), boostTerm: () => 0.6 };
  let results = index.search({ queries: [word, alternatives] });
  if (results.length === 0) {
    const parts = partsOf(word);
    if (parts[0] !== word) return parts.flatMap((part) => lookUp(index, part));
    // One slip is forgiven in a word, but -32021 is no misspelling of -32022.
    if (/^\p{L}{6,24}$/u.test(word)) results = index.search(word, { fuzzy: 1 });
  }
  // MiniSearch multiplies a score by the number of terms, which here are all one word.
  const found = results.map((result): [string, SearchResult] => [
    String(result.id),
    { ...result, score: result.score / result.queryTerms.length },
  ]);
  return [{ word, found: new Map(found) }];
}
