// Writes playground/generated/: the parts of the engine that ship as text, and the fonts.
// Writes public/runtimes/: the scripts that sandboxes start with.
// Writes public/monaco/: the code editor, which is too big to go through Next on every build.
// Writes public/view-frame/, which holds a server's view.
// Then checks the lessons' data, so that a mistake in it stops the build, and lists the exercises.
import { join } from 'node:path';
import { ALL_SCENARIOS } from '../playground/content/scenarios';
import { checkLessons } from './check-lessons/check-lessons';
import { buildEditor } from './generate/build-editor';
import { buildViewFrame } from './generate/build-view-frame';
import { PROJECT_TEMPLATE_TYPE, readProjectTemplate } from './generate/project-template';
import { writeExercises } from './generate/write-exercises';
import { writeFonts } from './generate/write-fonts';
import { writeValue } from './generate/write-module';
import { writeRuntimes } from './generate/write-runtimes';
import { writeSamples } from './generate/write-samples';

const ROOT = join(import.meta.dirname, '..');

await writeRuntimes(ROOT, await writeSamples(ROOT));
await writeValue('project-template', PROJECT_TEMPLATE_TYPE, await readProjectTemplate());
await writeFonts(ROOT);
await buildEditor(ROOT);
await buildViewFrame(ROOT);

const scenarioIds = ALL_SCENARIOS.map(({ id }) => id);
const problems = await checkLessons(join(ROOT, 'lessons'), scenarioIds);
if (problems.length > 0) {
  console.error(problems.join('\n'));
  process.exitCode = 1;
} else {
  await writeExercises();
}
