import { createProject } from '../../playground/files/project/create-project';
import { readSource } from '../excerpts/read-source';

/** The files of the lesson's project: the download, and the test that a reader adds to it. */
export async function readProject(): Promise<Record<string, string>> {
  const source = await readSource('playground/content/samples/weather/server.ts');
  return {
    ...createProject({ name: 'weather', source }).files,
    'test/forecast.test.ts': await readSource('lessons/06-debug-test-ship/test/forecast.ts'),
  };
}
