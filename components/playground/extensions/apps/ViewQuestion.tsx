import type { ReactNode } from 'react';
import { examineLink } from '@/playground/analysis/explain/web/examine-link';
import { pickText } from '@/playground/protocol/json';
import type { Answer } from '@/playground/trace/decision';
import type { Slots } from '..';
import { LongText } from '../../LongText';
import { Address } from '../../questions/Address';
import { AllowOrDeny, ConsentQuestion, describeConsent } from '../../questions/ConsentQuestions';
import styles from '../../questions/Question.module.css';
import { QuestionCard, ServerName } from '../../questions/QuestionCard';
import { Remark } from '../../result/Remark';

/** The host's request for consent, when it is a view that asks. */
export function ViewQuestion({ question, earlier, onAnswer }: Slots['question']): ReactNode {
  const { askedBy, server, arguments: input } = question;
  if (askedBy?.extension !== 'apps') return null;
  const asker = (
    <>
      the view of <ServerName name={server} />
    </>
  );
  const before = earlier && describeConsent(earlier);

  if (askedBy.method === 'ui/message') {
    return (
      <QuestionCard title={<>Let {asker} say this to the model, in your name?</>} earlier={before}>
        <p className={styles.arguments}>
          <LongText text={pickText(input, 'text') ?? ''} />
        </p>
        <AllowOrDeny onAnswer={onAnswer} />
      </QuestionCard>
    );
  }
  if (askedBy.method !== 'ui/open-link')
    return (
      <ConsentQuestion event={question} caller="the view" earlier={earlier} onAnswer={onAnswer} />
    );

  const { parts, href, warnings, isSimulated } = examineLink(pickText(input, 'url') ?? '');
  function answer(given: Answer): void {
    if (given.type === 'allow' && href && !isSimulated)
      window.open(href, '_blank', 'noopener,noreferrer');
    onAnswer(given);
  }
  return (
    <QuestionCard title={<>Let {asker} open this page?</>} earlier={before}>
      <Address parts={parts} />
      {warnings.map((warning) => (
        <Remark key={warning} tone="caution">
          {warning}
        </Remark>
      ))}
      <Remark>
        {isSimulated
          ? 'This site is made up, so no tab will open.'
          : 'This is a real address. It opens in a new tab.'}
      </Remark>
      <AllowOrDeny onAnswer={answer} />
    </QuestionCard>
  );
}
