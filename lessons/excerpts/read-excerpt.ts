import { format } from 'prettier';
import { readSource } from './read-source';

/** The characters that fit in a lesson's column. */
const COLUMNS = 62;

const PROJECT_IMPORT = /^import [^;]* from '(\.|@\/)[^']*';\n/gm;

/** What a figure shows of a file: all of it, or the statement on the line that has `from`. */
export async function readExcerpt(file: string, from?: string): Promise<string> {
  // The program that Copy gives has the imported code in it, so it has no such import either.
  return cutExcerpt(file, (await readSource(file)).replace(PROJECT_IMPORT, ''), from);
}

/** The same for a text. The name of its file tells its language. */
export async function cutExcerpt(file: string, text: string, from?: string): Promise<string> {
  const isAsWritten = /\.(py|sh)$/.test(file);
  const cut = isAsWritten ? definitionsAt : statementAt;
  const code = from === undefined ? text : cut(from, text);
  if (code === undefined) throw new Error(`<Excerpt>: ${file} has no "${String(from)}".`);

  if (isAsWritten) return code;
  return format(code, { filepath: file, singleQuote: true, printWidth: COLUMNS });
}

/** Python's colours also suit a shell script and YAML, which have the same comments and strings. */
export function grammarFor(file: string): 'python' | 'typescript' {
  return /\.(py|sh|yml)$/.test(file) ? 'python' : 'typescript';
}

function statementAt(from: string, text: string): string | undefined {
  const lines = text.split('\n');
  const first = lines.findIndex((line) => line.includes(from));
  if (first < 0) return undefined;

  const closing = new RegExp(`^ {${lines[first]?.search(/\S/) ?? 0}}[})\\]]+;?$`);
  const last = lines.findIndex((line, number) => number > first && closing.test(line));
  return lines.slice(first, last + 1).join('\n');
}

/** Each definition that has `from` in it. Two empty lines part definitions, or groups of commands. */
function definitionsAt(from: string, text: string): string | undefined {
  const found = text.split('\n\n\n').filter((definition) => definition.includes(from));
  return found.length > 0 ? found.join('\n\n\n') : undefined;
}
