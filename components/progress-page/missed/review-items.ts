import { clearMissedPrediction, clearMissedQuestion } from '@/components/progress/changes';
import type { Progress, ProgressChange } from '@/components/progress/progress';
import type { Questions } from '@/lessons/lesson';
import type { Prediction, QuizQuestion } from '@/lessons/schema';

export interface ReviewItem {
  key: string;
  caption: string;
  question: QuizQuestion | Prediction;
  isMissed: boolean;
  isAnswered: boolean;
  /** The id of the option chosen last in the lesson. A retake of a checkpoint forgets it. */
  answer: string | undefined;
  /** Takes it off the list. */
  clear: ProgressChange;
}

/** Every question in the course, so a miss whose question has left the course is passed over. */
export function reviewItems(questions: readonly Questions[], progress: Progress): ReviewItem[] {
  return questions.flatMap(({ lesson, checkpoint, predictions }) => [
    ...predictions.map((prediction, position) => ({
      key: `prediction/${prediction.id}`,
      caption: `Lesson ${lesson} · Prediction ${position + 1}`,
      question: prediction,
      isMissed: progress.predictions[prediction.id]?.missed ?? false,
      isAnswered: prediction.id in progress.predictions,
      answer: progress.predictions[prediction.id]?.answer,
      clear: clearMissedPrediction(prediction.id),
    })),
    ...checkpoint.questions.map((question, position) => {
      const { answers, missed, finished = false } = progress.checkpoints[checkpoint.id] ?? {};
      const answer = answers?.[question.id];
      const isMissed = missed?.includes(question.id) ?? false;
      return {
        key: `checkpoint/${checkpoint.id}/${question.id}`,
        caption: `Lesson ${lesson} · Checkpoint question ${position + 1}`,
        question,
        isMissed,
        isAnswered: answer !== undefined || isMissed || finished,
        answer,
        clear: clearMissedQuestion(checkpoint.id, question.id),
      };
    }),
  ]);
}
