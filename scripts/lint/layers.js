/**
 * The folders inside each of these, from the top down. A folder imports only from those after it,
 * so there can be no cycle. A new folder has to be given its place here.
 *
 * @type {Record<string, string[]>}
 */
export const LAYERS = {
  '': ['app', 'cli', 'components', 'lessons', 'playground'],
  components: names(`home glossary reference deck-editor present class progress-page offline lesson
    lab stepper review live share decks playground progress editor sandbox storage site search ui`),
  playground: names(`review grading files content engine analysis secrets trace form protocol
    generated`),
  'playground/files': names('deck share import project'),
  'playground/content': names('scenarios cases samples'),
  'playground/engine': names('player run live web host oauth sandbox serving model wire time'),
  'playground/analysis': names('present diagram history migration rules explain'),
};

/** @type {(list: string) => string[]} */
function names(list) {
  return list.split(/\s+/);
}
