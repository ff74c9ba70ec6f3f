import { Flag } from 'lucide-react';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Card } from '@/components/playground/inspector/Card';
import { FindingCard, FindingList } from '@/components/playground/inspector/Findings';
import { Narration } from '@/components/playground/inspector/Inspector';
import inspector from '@/components/playground/inspector/Inspector.module.css';
import { MessageTab } from '@/components/playground/inspector/MessageTab';
import { WireTab } from '@/components/playground/inspector/WireTab';
import { JsonView } from '@/components/playground/json/JsonView';
import { Button } from '@/components/ui/Button';
import { Code } from '@/components/ui/Code';
import { Tabs } from '@/components/ui/Tabs';
import { inWords } from '@/playground/analysis/explain/step';
import { stepAt } from '@/playground/analysis/explain/step-of';
import { claimsIn } from '@/playground/analysis/explain/web/claims-in';
import { withoutVerdict } from '@/playground/analysis/explain/without-verdict';
import type { Finding } from '@/playground/analysis/rules/rule';
import type { View } from '@/playground/engine/player/view';
import styles from './CaseRun.module.css';

const TABS = [
  { id: 'message', title: 'Message' },
  { id: 'wire', title: 'Wire' },
  { id: 'setup', title: 'Setup' },
] as const;

interface CaseInspectorProps {
  view: View;
  /** Of the selected step, if it is a message. */
  number: number | undefined;
  showsAnswer: boolean;
  findings: readonly Finding[];
  onMark: (() => void) | undefined;
}

/** The evidence for the selected step. Explanations, findings and code come with the answer. */
export function CaseInspector(props: CaseInspectorProps): ReactNode {
  const { view, showsAnswer, findings } = props;
  const { trace, cursor } = view;
  const [tab, setTab] = useState<(typeof TABS)[number]['id']>('message');
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scroller.current?.scrollTo(0, 0);
  }, [trace, cursor]);
  const event = trace.events[cursor - 1];
  const claims = event && claimsIn(event);

  return (
    <div ref={scroller} className={inspector.inspector}>
      {showsAnswer || view.problem ? <Narration view={view} /> : <BareStep {...props} />}
      {findings.length > 0 && (
        <div className={styles.findings}>
          <FindingList>
            {findings.map((finding, index) => (
              <FindingCard key={index} finding={finding} />
            ))}
          </FindingList>
        </div>
      )}
      <Tabs label="Evidence" tabs={TABS} selected={tab} onSelect={setTab}>
        {tab === 'message' && event && (
          <div className={inspector.stack}>
            {/* First, because the encoded token can fill the pane. */}
            {claims && (
              <Card role="host" title="The token, decoded">
                <JsonView value={claims} />
              </Card>
            )}
            <div>
              <MessageTab key={cursor} view={view} />
            </div>
          </div>
        )}
        {tab === 'wire' && <WireTab view={view} />}
        {tab === 'setup' && <Setup view={view} showsCode={showsAnswer} />}
      </Tabs>
    </div>
  );
}

function BareStep({ view, number, onMark }: CaseInspectorProps): ReactNode {
  const { trace, cursor, isLoading } = view;
  const step = stepAt(trace, cursor - 1);
  const seconds = (trace.events[cursor - 1]?.time ?? 0) / 1000;
  const waiting = isLoading ? 'Running the case…' : 'Select a step';

  return (
    <div className={styles.step}>
      <div>
        <h2>{number ? `Message ${number}` : step ? 'Between messages' : waiting}</h2>
        {onMark && (
          <Button variant="primary" size="small" onClick={onMark}>
            <Flag aria-hidden /> Mark as first wrong
          </Button>
        )}
      </div>
      <p role="status">
        {step && `At ${seconds} s · `}
        {step && number && inWords(withoutVerdict(step), trace)}
        {step &&
          !number &&
          'Select a row with a number to read its message, and mark the first that is wrong.'}
      </p>
    </div>
  );
}

function Setup({ view, showsCode }: { view: View; showsCode: boolean }): ReactNode {
  const { servers, program } = view.scenario;
  const [{ env, source } = {}] = servers;
  const connection = view.trace.events.find((event) => event.type === 'connect');
  const launch = { [connection?.transport === 'http' ? 'url' : 'command']: connection?.target };

  return (
    <div className={inspector.stack}>
      <Card role="server" title="How the server was started">
        <JsonView value={{ ...launch, ...(env && { env }) }} />
      </Card>
      {!showsCode && (
        <p className={styles.remark}>The code stays hidden until you have the answer.</p>
      )}
      {showsCode && source && <Code source={source} label="The server’s code" firstLine={1} />}
      {showsCode && program && (
        <Code source={program.source} label="The client’s code" firstLine={1} />
      )}
    </div>
  );
}
