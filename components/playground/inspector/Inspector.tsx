import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { onDemand } from '@/components/ui/on-demand';
import { Tabs } from '@/components/ui/Tabs';
import type { InspectorTab } from '../cue';
import type { PlayerProps } from '../player-props';
import { Questions } from '../questions/Questions';
import { useSettings } from '../settings';
import styles from './Inspector.module.css';
import { MadeUpNote } from './MadeUpNote';
import { MessageTab } from './MessageTab';
import { Narration } from './Narration';
import { WhoSeesWhatTab } from './WhoSeesWhatTab';
import { WireTab } from './WireTab';

const CodeTab = onDemand('the code', async () => (await import('./CodeTab')).CodeTab);

const TABS: { id: InspectorTab; title: string }[] = [
  { id: 'message', title: 'Message' },
  { id: 'wire', title: 'Wire' },
  { id: 'who-sees-what', title: 'Who sees what' },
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
      <Narration view={view} />
      <Questions {...run} />
      {children}
      <Tabs
        label="Evidence"
        tabs={TABS}
        selected={tab}
        onSelect={(id) => useSettings.setState({ tab: id })}
      >
        {(tab === 'message' || tab === 'wire') && <MadeUpNote view={view} />}
        {tab === 'message' && <MessageTab key={cursor} view={view} />}
        {tab === 'wire' && <WireTab view={view} />}
        {tab === 'who-sees-what' && <WhoSeesWhatTab view={view} />}
        {tab === 'code' && <CodeTab view={view} />}
      </Tabs>
    </div>
  );
}
