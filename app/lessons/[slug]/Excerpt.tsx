import type { ReactNode } from 'react';
import { Figure, type Listing } from '@/components/lesson/Figure';
import { grammarFor, readExcerpt } from '@/lessons/excerpts/read-excerpt';
import { writeProgram } from '@/lessons/excerpts/write-program';

interface ExcerptProps {
  title: string;
  /** A path from the root of the project. */
  file: string;
  /** Text in the line on which a statement begins, to show that statement and not the whole file. */
  from?: string;
  /** The path of the same in Python. */
  python?: string;
  /** Text in each of its definitions that is to be shown. */
  pythonFrom?: string;
}

/** Code from a file that the tests run, wrapped to fit the lesson's column. */
export async function Excerpt(props: ExcerptProps): Promise<ReactNode> {
  const { title, file, from, python, pythonFrom } = props;
  const twin = python === undefined ? undefined : await readListing(python, pythonFrom);
  return <Figure title={title} {...await readListing(file, from)} python={twin} />;
}

async function readListing(file: string, from: string | undefined): Promise<Listing> {
  return {
    origin: file,
    source: await readExcerpt(file, from),
    language: grammarFor(file),
    program: await writeProgram(file),
  };
}
