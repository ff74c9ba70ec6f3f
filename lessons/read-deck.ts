import { partsOfDebugCase } from './debug-deck';
import type { Lesson, LessonDeck, LessonPart } from './lesson';
import { readCaseFile, readQuestions, readSections } from './read-lesson';
import { recordDebugCase } from './record-debug-case';
import type { CaseFile, Prediction } from './schema';

/** A lesson's scenarios, each once, in the order in which its text first runs them. */
export async function readDeck(lesson: Lesson): Promise<LessonDeck> {
  const [sections, { predictions }] = await Promise.all([
    readSections(lesson),
    readQuestions(lesson),
  ]);

  const partsByTag = sections.flatMap(({ title: section, tags }) =>
    tags.map(async ({ name, props }): Promise<LessonPart[]> => {
      const { id = '', scenario = lesson.walkthrough.scenario, transport } = props;
      if (name === 'Case') {
        return scenariosOf(await readCaseFile(id)).map((each) => ({ section, scenario: each }));
      }
      if (name === 'DebugCase') {
        return partsOfDebugCase(await recordDebugCase(id)).map((each) => ({ section, ...each }));
      }
      const prediction = name === 'Predict' && predictions.find((each) => each.id === id);
      if (prediction) return [{ section, ...runOf(prediction) }];
      if (name !== 'Steps' && name !== 'Try') return [];
      return [{ section, scenario, transport: transport as LessonPart['transport'] }];
    }),
  );
  const parts = (await Promise.all(partsByTag)).flat();

  const isFirst = (part: LessonPart, at: number): boolean =>
    part.stop !== undefined ||
    parts.findIndex(({ scenario, stop }) => scenario === part.scenario && !stop) === at;
  return { slug: lesson.slug, title: `Lesson ${lesson.number}`, parts: parts.filter(isFirst) };
}

/** A clicker agrees to everything, so a prediction about a refusal needs a part of its own. */
function runOf({ scenario, transport, after, answers }: Prediction): Omit<LessonPart, 'section'> {
  const isRefused = answers?.some(({ type }) => type !== 'allow' && type !== 'submit');
  return { scenario, transport, ...(isRefused && { stop: { after, answers } }) };
}

/** The case as approved, and then as it should have been decided. */
function scenariosOf({ outcomes, decision }: CaseFile): string[] {
  return [outcomes.approve.scenario, outcomes[decision].scenario];
}
