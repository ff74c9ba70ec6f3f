import type { ReactNode } from 'react';
import { Figure } from '@/components/lesson/Figure';
import { readProject } from '@/lessons/06-debug-test-ship/read-project';
import { cutExcerpt, grammarFor } from '@/lessons/excerpts/read-excerpt';

interface ProjectFileProps {
  title: string;
  /** Within the project's folder. */
  path: string;
  /** As for an excerpt. */
  from?: string;
}

/** A file of the project that lesson 6 follows, as Download as project writes it. */
export async function ProjectFile({ title, path, from }: ProjectFileProps): Promise<ReactNode> {
  const text = (await readProject())[path];
  if (text === undefined) throw new Error(`<ProjectFile>: the project has no ${path}.`);
  const source = await cutExcerpt(path, text, from);
  const origin = `weather-server/${path}`;
  return <Figure title={title} origin={origin} source={source} language={grammarFor(path)} />;
}
