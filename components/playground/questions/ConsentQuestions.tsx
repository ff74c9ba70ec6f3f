import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { InlineText } from '@/components/ui/InlineText';
import { examineLink } from '@/playground/analysis/explain/web/examine-link';
import { JsonView } from '../json/JsonView';
import { Remark } from '../result/Remark';
import { Address } from './Address';
import styles from './Question.module.css';
import { QuestionCard, ServerName, WITHDRAWN, type QuestionProps } from './QuestionCard';
import web from './Web.module.css';

type ConsentProps = QuestionProps<'consent-request', 'consent'>;

export function ConsentQuestion(props: ConsentProps & { caller?: string }): ReactNode {
  const { event, earlier, onAnswer, caller = 'the model' } = props;
  return (
    <QuestionCard
      title={
        <>
          Let {caller}{' '}
          {event.summary ? (
            <InlineText>{`${event.summary} from`}</InlineText>
          ) : (
            <>
              call <code>{event.tool}</code> on
            </>
          )}{' '}
          <ServerName name={event.server} />?
        </>
      }
      earlier={earlier && describeConsent(earlier)}
    >
      <div className={styles.arguments}>
        {Object.keys(event.arguments).length > 0 ? (
          <JsonView value={event.arguments} />
        ) : (
          'No arguments.'
        )}
      </div>
      {event.cautions?.map((caution) => (
        <Remark key={caution} tone="caution">
          {caution}
        </Remark>
      ))}
      <AllowOrDeny onAnswer={onAnswer} />
    </QuestionCard>
  );
}

type PageProps = QuestionProps<'page', 'consent'>;

/** The words of a page that the simulated browser has loaded, with the two buttons of its form. */
export function PageQuestion({ event, earlier, onAnswer }: PageProps): ReactNode {
  const [before, host, after] = examineLink(event.url).parts;
  return (
    <QuestionCard
      title="A simulated page in your browser"
      earlier={earlier && describeConsent(earlier)}
    >
      <div className={web.window}>
        <Address parts={[before, host, after.replace(/\?.*/, '?…')]} />
        <div className={web.page}>
          {event.lines.map((line, position) => (
            <p key={position}>{line}</p>
          ))}
          <AllowOrDeny onAnswer={onAnswer} />
        </div>
      </div>
    </QuestionCard>
  );
}

export function AllowOrDeny({ onAnswer }: Pick<ConsentProps, 'onAnswer'>): ReactNode {
  return (
    <div className={styles.buttons}>
      <Button variant="primary" onClick={() => onAnswer({ type: 'allow' })}>
        Allow
      </Button>
      <Button onClick={() => onAnswer({ type: 'deny' })}>Deny</Button>
    </div>
  );
}

export function describeConsent({
  allowed,
  isWithdrawn,
}: NonNullable<ConsentProps['earlier']>): string {
  return isWithdrawn ? WITHDRAWN : `You ${allowed ? 'allowed' : 'denied'} this.`;
}
