import type { ReactNode } from 'react';
import { declarationOf } from '@/playground/analysis/explain/declaration-of';
import { ENDINGS } from '@/playground/analysis/explain/explain-model-step';
import { PROGRAM_STEPS } from '@/playground/analysis/explain/explain-program';
import { modelAt } from '@/playground/analysis/explain/model-at';
import { plainText } from '@/playground/analysis/explain/plain-text';
import { resultOf } from '@/playground/analysis/explain/sequel';
import type { Role } from '@/playground/analysis/explain/step';
import { shownName } from '@/playground/analysis/explain/shown-name';
import type { View } from '@/playground/engine/player/view';
import { subjectOf } from '@/playground/protocol/message';
import type { EventOf } from '@/playground/trace/events';
import type { Trace } from '@/playground/trace/trace';
import { ExtensionSlot } from '../extensions';
import { JsonView } from '../json/JsonView';
import { LongText } from '../LongText';
import { ResultView } from '../result/ResultView';
import { Card } from './Card';
import styles from './Inspector.module.css';
import { Legend } from './Legend';
import { Definitions, ModelRetry } from './ModelMessages';
import { Quote } from './Quote';
import { WebMessage, WireMessage } from './WireMessage';

const IN_BROWSER = (
  <p className={styles.remark}>This happens in your browser, which the host cannot see.</p>
);

export function MessageTab({ view }: { view: View }): ReactNode {
  const { trace, cursor } = view;
  const position = cursor - 1;
  const event = trace.events[position];
  if (!event) return <Legend />;

  if (event.type === 'consent' && trace.events[event.question]?.type === 'page') return IN_BROWSER;

  switch (event.type) {
    case 'extension':
      return <ExtensionSlot slot="evidence" view={view} event={event} position={position} />;
    case 'page':
      return IN_BROWSER;
    case 'browser':
      return <WebMessage event={event} />;
    case 'wire':
      return <WireMessage trace={trace} event={event} position={position} />;
    case 'definitions':
      return (
        <>
          {event.added?.map(({ label, text }) => (
            <div key={label} className={styles.columns}>
              {quote('host', label, text)}
            </div>
          ))}
          <Definitions trace={trace} event={event} position={position} />
        </>
      );
    case 'model-retry':
      return <ModelRetry trace={trace} event={event} position={position} />;
    case 'connect':
      if (!event.target) return <p className={styles.remark}>The log does not give the command.</p>;
      return quote('client', event.transport === 'stdio' ? 'Command' : 'Endpoint', event.target);
    case 'prompt':
      return quote('user', 'Your prompt', event.text);
    case 'tool-call':
      return (
        <Card
          role="model"
          copies={{ name: event.name, arguments: event.arguments }}
          title={
            event.question === undefined
              ? `The ${modelAt(trace, position)} model's output`
              : 'Your output, as the model'
          }
        >
          {event.text && (
            <p className={styles.quote}>
              <LongText text={event.text} />
            </p>
          )}
          <JsonView value={{ name: event.name, arguments: event.unreadable ?? event.arguments }} />
        </Card>
      );
    case 'input':
      return (
        <Card role="user" title="Your answer" copies={event.content}>
          <JsonView
            value={{ action: event.action, ...(event.content && { content: event.content }) }}
          />
        </Card>
      );
    case 'tool-result': {
      const title = event.isError ? 'Added to the context, as an error' : 'Added to the context';
      return quote('host', title, event.text, event.isError);
    }
    case 'answer':
    case 'reply': {
      const answer = trace.events.findLast((each, at) => at <= position && each.type === 'answer');
      const isOwn = answer !== undefined && 'question' in answer;
      const what = event.ending ? ENDINGS[event.ending].noun : 'answer';
      return quote(
        'model',
        isOwn ? 'Your answer, as the model' : `The ${modelAt(trace, position)} model's ${what}`,
        event.text,
        event.ending !== undefined,
      );
    }
    case 'action':
      return (
        <Card role="user" title={`Your request: ${event.method}`} copies={event.params}>
          <JsonView value={event.params} />
        </Card>
      );
    case 'outcome':
      return <ActionResult trace={trace} event={event} />;
    case 'tamper':
      return <WireMessage trace={trace} event={event.original} position={position} />;
    case 'model-turn':
    case 'change':
      return <p className={styles.remark}>No message is sent for this.</p>;
    case 'log':
      return quote(
        'server',
        `Log of ${shownName(trace, event.server)}`,
        plainText(event.text).trimEnd(),
      );
    case 'host-log':
      return quote('host', 'The host’s log', event.text, event.isError);
    case 'program': {
      const isError = event.what === 'throw' || event.what === 'stop';
      return quote('client', PROGRAM_STEPS[event.what].caption, event.text.trimEnd(), isError);
    }
    case 'failure':
      return quote('host', 'What went wrong', event.text, true);
    case 'policy':
      return <p className={styles.remark}>The host decides this alone. No message is sent.</p>;
    case 'consent-request':
    case 'consent':
    case 'input-request':
      return <p className={styles.remark}>This is between you and the host. No message is sent.</p>;
    case 'disconnect':
    case 'exit':
    case 'stream-end':
      return <p className={styles.remark}>The transport shows this by itself, with no message.</p>;
  }
}

function quote(role: Role, title: string, text: string, isError = false): ReactNode {
  return <Quote role={role} title={title} text={text} isError={isError} />;
}

function ActionResult({ trace, event }: { trace: Trace; event: EventOf<'outcome'> }): ReactNode {
  const action = trace.events[event.action];
  if (action?.type !== 'action' || event.response === undefined) {
    return <p className={styles.remark}>There is no result to show.</p>;
  }

  const tool = { server: event.server, tool: subjectOf(action) ?? '' };
  return (
    <ResultView
      method={action.method}
      result={resultOf(trace, event)}
      declaration={declarationOf(trace, event.response, tool)}
    />
  );
}
