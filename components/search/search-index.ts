import MiniSearch, { type Options } from 'minisearch';
import { excerpt, highlight, type Piece } from './highlight';
import { withSynonyms, wordsOfQuery, wordsOfText } from './words';

/** A section of a lesson, or an entry of the glossary or the reference. */
export interface Passage {
  href: string;
  /** Which page it is on, such as "Lesson 2". */
  page: string;
  title: string;
  text: string;
}

export interface Hit extends Pick<Passage, 'href' | 'page'> {
  title: Piece[];
  excerpt: Piece[];
}

/** Finds passages, best first. */
export type Find = (query: string) => Hit[];

/** Where the build leaves the index. */
export const INDEX_PATH = '/search-index.json';

const MOST_HITS = 30;

const OPTIONS: Options<Passage> = {
  idField: 'href',
  fields: ['title', 'text'],
  storeFields: ['href', 'page', 'title', 'text'],
  tokenize: wordsOfText,
  searchOptions: {
    tokenize: wordsOfQuery,
    boost: { title: 4 },
    prefix: true,
    // One slip is forgiven in a word, but -32021 is no misspelling of -32022.
    fuzzy: (word) => (/^\p{L}{5,24}$/u.test(word) ? 1 : false),
  },
};

export function writeIndex(passages: readonly Passage[]): string {
  const index = new MiniSearch(OPTIONS);
  index.addAll(passages);
  return JSON.stringify(index);
}

export function readIndex(json: string): Find {
  const index = MiniSearch.loadJSON(json, OPTIONS);
  return (query) =>
    index
      .search({
        combineWith: 'AND',
        queries: wordsOfQuery(query).map((word) => ({
          combineWith: 'OR',
          queries: withSynonyms(word),
        })),
      })
      .slice(0, MOST_HITS)
      .map(({ terms, ...stored }) => {
        const { href, page, title, text } = stored as typeof stored & Passage;
        return { href, page, title: highlight(title, terms), excerpt: excerpt(text, terms) };
      });
}
