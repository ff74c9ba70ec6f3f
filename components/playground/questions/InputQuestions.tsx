import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { examineLink } from '@/playground/analysis/explain/web/examine-link';
import { asString } from '@/playground/protocol/sent';
import { SchemaForm } from '../form/SchemaForm';
import { JsonView } from '../json/JsonView';
import { LongText } from '../LongText';
import { Remark } from '../result/Remark';
import { Address } from './Address';
import styles from './Question.module.css';
import { QuestionCard, ServerName, WITHDRAWN, type QuestionProps } from './QuestionCard';

const EARLIER = {
  accept: 'You submitted this.',
  decline: 'You declined.',
  cancel: 'You cancelled.',
};

type InputProps = QuestionProps<'input-request', 'input'>;

function describeInput(
  { action, isWithdrawn }: NonNullable<InputProps['earlier']>,
  words: Record<typeof action, string>,
): string {
  return isWithdrawn ? WITHDRAWN : words[action];
}

export function InputQuestion({ event, earlier, onAnswer }: InputProps): ReactNode {
  const { params } = event.request;
  return (
    <QuestionCard
      title={
        <>
          <ServerName name={event.server} /> asks:{' '}
          <LongText text={asString(params?.message) ?? ''} />
        </>
      }
      earlier={earlier && describeInput(earlier, EARLIER)}
    >
      <SchemaForm
        kind="elicitation"
        label={`Answer for ${event.server}`}
        schema={params?.requestedSchema}
        initial={earlier?.content}
        keptWith={earlier ? undefined : [event, 'answer']}
        onSubmit={(content) => onAnswer({ type: 'submit', content })}
      >
        <Button variant="primary" type="submit">
          Submit
        </Button>
        <Button onClick={() => onAnswer({ type: 'decline' })}>Decline</Button>
        <Button onClick={() => onAnswer({ type: 'cancel' })}>Cancel</Button>
      </SchemaForm>
    </QuestionCard>
  );
}

const EARLIER_AT_URL = { ...EARLIER, accept: 'You agreed to open it.' };

/** Nothing here is a link, so the browser has nothing to fetch before the user agrees. */
export function UrlQuestion({ event, earlier, onAnswer }: InputProps): ReactNode {
  const { params } = event.request;
  const { parts, href, isSimulated, warnings } = examineLink(asString(params?.url) ?? '');
  const isReal = href !== undefined && !isSimulated;

  function open(): void {
    if (isReal) window.open(href, '_blank', 'noopener,noreferrer');
    onAnswer({ type: 'submit' });
  }

  return (
    <QuestionCard
      title={
        <>
          <ServerName name={event.server} /> asks you to open a page:{' '}
          <LongText text={asString(params?.message) ?? ''} />
        </>
      }
      earlier={earlier && describeInput(earlier, EARLIER_AT_URL)}
    >
      <Address parts={parts} />
      {warnings.map((warning) => (
        <Remark key={warning} tone={href ? 'caution' : 'bad'}>
          {warning}
        </Remark>
      ))}
      {isSimulated && <Remark>This site is simulated. The visit happens in the diagram.</Remark>}
      {isReal && <Remark>This is a real address. It opens in a new tab.</Remark>}
      <div className={styles.buttons}>
        {href && (
          <Button variant="primary" onClick={open}>
            Open page
          </Button>
        )}
        {/* A server asks again until the user is done, which should not take a second tab. */}
        {isReal && <Button onClick={() => onAnswer({ type: 'submit' })}>Already done</Button>}
        <Button onClick={() => onAnswer({ type: 'decline' })}>Decline</Button>
        <Button onClick={() => onAnswer({ type: 'cancel' })}>Cancel</Button>
      </div>
    </QuestionCard>
  );
}

const SAMPLING = {
  asks: 'wants a reply from a model. Write one:',
  initial: {},
  schema: {
    type: 'object',
    properties: { text: { type: 'string', title: 'The model’s reply', minLength: 1 } },
    required: ['text'],
  },
};

const ROOTS = {
  asks: 'wants to know which folders it should work in:',
  initial: { roots: ['file:///home/you/project'] },
  schema: {
    type: 'object',
    properties: {
      roots: { type: 'array', title: 'Roots', items: { type: 'string', pattern: '^file://' } },
    },
    required: ['roots'],
  },
};

const EARLIER_IF_DEPRECATED = { ...EARLIER, accept: 'You answered.', cancel: EARLIER.decline };

/** A request for sampling or for roots. Both still work in this revision, and both are deprecated. */
export function DeprecatedQuestion({ event, earlier, onAnswer }: InputProps): ReactNode {
  const isSampling = event.request.method === 'sampling/createMessage';
  const { asks, initial, schema } = isSampling ? SAMPLING : ROOTS;

  return (
    <QuestionCard
      title={
        <>
          <span className={styles.deprecated}>Deprecated</span> <ServerName name={event.server} />{' '}
          {asks}
        </>
      }
      earlier={earlier && describeInput(earlier, EARLIER_IF_DEPRECATED)}
    >
      {isSampling && (
        <div className={styles.arguments}>
          <JsonView value={event.request.params ?? {}} />
        </div>
      )}
      <SchemaForm
        kind="elicitation"
        label={`Answer for ${event.server}`}
        schema={schema}
        initial={earlier?.content ?? initial}
        onSubmit={(content) => onAnswer({ type: 'submit', content })}
      >
        <Button variant="primary" type="submit">
          Submit
        </Button>
        <Button onClick={() => onAnswer({ type: 'decline' })}>Decline</Button>
      </SchemaForm>
    </QuestionCard>
  );
}
