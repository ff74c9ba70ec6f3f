import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Boundary } from '@/components/ui/Boundary';
import { InlineText } from '@/components/ui/InlineText';
import { onDemand } from '@/components/ui/on-demand';
import { SpecLink } from '@/components/ui/SpecLink';
import { Tabs } from '@/components/ui/Tabs';
import { narrate } from '@/playground/analysis/explain/narrate';
import { inWords } from '@/playground/analysis/explain/step';
import { stepAt } from '@/playground/analysis/explain/step-of';
import { hasMadeUpSecret } from '@/playground/analysis/explain/web/has-made-up-secret';
import {
  isAtQuestion,
  isFinished,
  isUnderWay,
  wordWait,
  type View,
} from '@/playground/engine/player/view';
import type { InspectorTab } from '@/playground/trace/step-address';
import { ExtensionSlot } from '../extensions';
import type { PlayerProps } from '../player-props';
import { Questions } from '../questions/Questions';
import { useSettings } from '../settings';
import styles from './Inspector.module.css';
import { MessageTab } from './MessageTab';
import narration from './Narration.module.css';
import { WhoSeesWhatTab } from './WhoSeesWhatTab';
import { WireTab } from './WireTab';

const CodeTab = onDemand('the code', async () => (await import('./CodeTab')).CodeTab);
const ContextTab = onDemand(
  'the context meter',
  async () => (await import('../meter/ContextTab')).ContextTab,
);

const TABS: { id: InspectorTab; title: string }[] = [
  { id: 'message', title: 'Message' },
  { id: 'wire', title: 'Wire' },
  { id: 'who-sees-what', title: 'Who sees what' },
  { id: 'context', title: 'Context' },
  { id: 'code', title: 'Server code' },
];

/** Says what happened at the selected step, and then shows the evidence. */
export function Inspector({ children, ...run }: PlayerProps & { children?: ReactNode }): ReactNode {
  const { view } = run;
  const tab = useSettings((settings) => settings.tab);
  const { trace, cursor } = view;
  const scroller = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scroller.current?.scrollTo(0, 0);
  }, [trace, cursor]);

  return (
    <div ref={scroller} className={styles.inspector}>
      <Boundary what="this step" resetKey={view}>
        <Narration view={view} />
      </Boundary>{' '}
      <Questions {...run} />
      <ExtensionSlot slot="step" player={run.player} view={view} />
      <Boundary what="this step’s findings" resetKey={view}>
        {children}
      </Boundary>
      <Tabs
        label="Evidence"
        tabs={TABS}
        selected={tab}
        onSelect={(id) => useSettings.setState({ tab: id })}
      >
        <Boundary key={tab} what="this tab" resetKey={view}>
          {(tab === 'message' || tab === 'wire') && <MadeUpNote view={view} />}
          {tab === 'message' && <MessageTab key={cursor} view={view} />}
          {tab === 'wire' && <WireTab view={view} />}
          {tab === 'who-sees-what' && <WhoSeesWhatTab view={view} />}
          {tab === 'context' && <ContextTab view={view} />}
          {tab === 'code' && <CodeTab view={view} />}
        </Boundary>
      </Tabs>
    </div>
  );
}

export function Narration({ view }: { view: View }): ReactNode {
  const { title, text, spec, isError } = narrate(view);
  const { time = 0, stamp } = view.trace.events[view.cursor - 1] ?? {};
  const step = stepAt(view.trace, view.cursor - 1);
  const wait = wordWait(view);

  return (
    <div className={narration.narration} role="status" data-error={isError || undefined}>
      {step && <span className="visually-hidden">{`${inWords(step, view.trace)}.`}</span>}
      <div className={narration.heading}>
        <h2>{title}</h2>
        {stamp && <span title="Time as the log gives it">at {stamp}</span>}
        {!stamp && time > 0 && <span title="Time on the run's own clock">at {time / 1000} s</span>}
        {isUnderWay(view) && isAtQuestion(view) && (
          <span className={narration.end}>Decide, and the run goes on</span>
        )}
        {wait && <span className={narration.end}>{wait}</span>}
        {isFinished(view) && <span className={narration.end}>End of the run</span>}
      </div>
      <p>
        <InlineText>{text}</InlineText> {spec && <SpecLink to={spec} />}
      </p>
    </div>
  );
}

function MadeUpNote({ view: { kind, trace, cursor } }: { view: View }): ReactNode {
  const event = trace.events[cursor - 1];
  if (!event || kind !== 'simulated' || !hasMadeUpSecret(trace, event, cursor - 1)) return null;
  return (
    <p className={styles.remark}>
      The secrets in this step are made up, and work only in this playground. An export masks them.
    </p>
  );
}
