import type { Deck, Part } from '@/playground/files/deck/schema';
import type { Scenario, Stop } from '@/playground/trace/scenario';
import type { Topic } from '@/playground/trace/topic';
import type { Prediction, Quiz } from './schema';

/** The scenario that a lesson opens with, and how its numbered steps match the diagram. */
export interface Walkthrough {
  scenario: string;
  /** For each `<Step>`, in order, the rows it covers. Selecting it goes to the first topic. */
  topics: Topic[][];
}

/** What the site knows about a lesson. Its folder is named for its number and slug. */
export interface Lesson {
  number: number;
  slug: string;
  title: string;
  summary: string;
  /** Stretches of about ten minutes. Each runs from a heading, named by its anchor, to the next part. */
  parts: { from: string; title: string }[];
  walkthrough: Walkthrough;
  sortId: string;
  quizId: string;
}

/** A lesson with everything in it that a learner can do, read from its folder. */
export interface Outline extends Lesson {
  sections: Section[];
  /** In the lesson's order. */
  activities: Activity[];
}

export interface Section {
  /** The anchor of its heading. */
  heading: string;
  title: string;
  isSubsection: boolean;
  /** An estimate for reading it and doing what it asks. It is not rounded. */
  minutes: number;
}

/** Something to do in a lesson. `id` is its key in saved progress, and `heading` is its section. */
export type Activity = { id: string; heading: string } & (
  | { kind: 'walkthrough' | 'sort' | 'prediction' }
  | { kind: 'exercise' | 'case'; title: string }
  /** A lesson is finished without those that are extra. */
  | { kind: 'debugging'; title: string; isExtra: boolean }
  | { kind: 'checkpoint'; rightAnswers: Record<string, string> }
);

/** A lesson's scenarios, as a deck. */
export interface LessonDeck extends Pick<Deck, 'title'> {
  slug: string;
  parts: LessonPart[];
}

/** A deck's part, with what only the site's own decks can have. */
export interface LessonPart extends Part {
  /** The title of the section that runs it. */
  section: string;
  scenario: string;
  /** Where it opens, if not at its start. */
  stop?: Stop;
  /** The scenario itself, if the playground does not know it by its id. */
  given?: Scenario;
  puzzle?: Puzzle;
}

/** The room has to find a fault, so nothing is explained. */
export interface Puzzle {
  /** The positions to number. */
  messages: number[];
  question: Prediction;
}

/** The questions of a lesson that can come back for review. */
export interface Questions {
  /** The lesson's number. */
  lesson: number;
  checkpoint: Quiz;
  predictions: Prediction[];
}
