import type { ReactNode } from 'react';
import { Boundary } from '@/components/ui/Boundary';
import { whoSeesWhat } from '@/playground/analysis/explain/who-sees-what';
import { can } from '@/playground/engine/player/view';
import { isRecordedAt } from '@/playground/engine/run/reply-to';
import type { Answer } from '@/playground/trace/decision';
import type { QuestionEvent } from '@/playground/trace/events';
import type { Located } from '@/playground/trace/trace';
import { ExtensionSlot } from '../extensions';
import { askBeforeForking } from '../kept-run';
import type { PlayerProps } from '../player-props';
import { ConsentQuestion, PageQuestion } from './ConsentQuestions';
import { DeprecatedQuestion, InputQuestion, UrlQuestion } from './InputQuestions';
import { ModelQuestion } from './ModelQuestion';
import styles from './Question.module.css';

/** Whatever the host is asking at the cursor. One that has been answered can be answered anew. */
export function Questions(run: PlayerProps): ReactNode {
  const { trace, cursor, kind } = run.view;
  // A live run's past is fixed, and what it asks now must be seen wherever the cursor is.
  const open = trace.openQuestions(kind === 'live' ? trace.length : cursor);
  if (open.length === 0 || !can(run.view, 'decide')) return null;

  return (
    <div className={styles.questions} data-questions>
      {open.map((question) => (
        <Boundary key={question.position} what="this question" resetKey={trace}>
          <Question {...run} {...question} />
        </Boundary>
      ))}
    </div>
  );
}

function Question({
  player,
  view,
  SignIn,
  position,
  event,
}: PlayerProps & Located<QuestionEvent>): ReactNode {
  const { trace, cursor } = view;
  const reply = trace.events[trace.answerTo(position) ?? -1];

  function answer(given: Answer): void {
    const decision = { ...given, question: position };
    const decide = (): void => void player.decide(decision);
    if (isRecordedAt(trace, cursor, decision)) decide();
    else askBeforeForking(player, cursor, decide);
  }

  switch (event.type) {
    case 'consent-request': {
      const earlier = reply?.type === 'consent' ? reply : undefined;
      if (event.askedBy)
        return (
          <ExtensionSlot
            slot="question"
            view={view}
            question={event}
            earlier={earlier}
            onAnswer={answer}
          />
        );
      return <ConsentQuestion event={event} earlier={earlier} onAnswer={answer} />;
    }
    case 'page': {
      if (event.isReal && SignIn) return <SignIn event={event} onAnswer={answer} />;
      const earlier = reply?.type === 'consent' ? reply : undefined;
      return <PageQuestion event={event} earlier={earlier} onAnswer={answer} />;
    }
    case 'input-request': {
      const earlier = reply?.type === 'input' ? reply : undefined;
      const { method, params } = event.request;
      const Elicitation = params?.mode === 'url' ? UrlQuestion : InputQuestion;
      const Form = method === 'elicitation/create' ? Elicitation : DeprecatedQuestion;
      return <Form event={event} earlier={earlier} onAnswer={answer} />;
    }
    case 'model-turn': {
      const { model } = whoSeesWhat(trace.events.slice(0, position));
      return (
        <ModelQuestion
          event={event}
          knowledge={model}
          isAnswered={reply !== undefined}
          onAnswer={answer}
        />
      );
    }
  }
}
