import type { ReactNode } from 'react';
import type { Cue, Markers, Showing } from '@/components/playground/cue';
import { Diagram } from '@/components/playground/diagram/Diagram';
import { Frame } from '@/components/playground/Frame';
import { Inspector } from '@/components/playground/inspector/Inspector';
import type { PlayerProps } from '@/components/playground/player-props';
import { Toolbar } from '@/components/playground/Toolbar';
import { usePlayer } from '@/components/playground/use-player';
import { markScenarioFinished } from '@/components/progress/progress-store';
import { followLink } from '@/components/share/follow-link';
import { ShareActions } from '@/components/share/ShareActions';
import { LESSON_GROUPS } from '@/playground/content/scenarios';

interface PlaygroundProps {
  /** Pass a new object to send the playground somewhere. */
  cue: Cue;
  markers?: Markers;
  onShow?: (showing: Showing) => void;
}

/** The playground as it stands beside a lesson: for stepping and reading, and no more. */
export function Playground(props: PlaygroundProps): ReactNode {
  return <Stepper {...props} run={usePlayer(props.cue, { openLink: followLink })} />;
}

/** The same, for a page that opens runs in the player itself. */
export function Stepper(props: PlaygroundProps & { run: PlayerProps }): ReactNode {
  const { run, cue, markers, onShow } = props;
  const { scenario } = run.view;
  const ownMarkers = markers?.scenario === scenario.id ? markers : undefined;
  const opening = markers?.scenario ?? cue.scenario;
  const menu = LESSON_GROUPS.filter(({ scenarios }) => scenarios.some(({ id }) => id === opening));
  // The diagram draws the held message, which would give a prediction's answer away.
  const isPredicting = cue.stop && !cue.stop.andNextMessage && cue.scenario === scenario.id;
  const drawn = isPredicting ? { ...run.view, held: undefined } : run.view;

  return (
    <Frame
      {...run}
      onShow={onShow}
      onFinish={markScenarioFinished}
      favoursDiagram={isPredicting}
      toolbar={
        <Toolbar {...run} menu={menu}>
          <ShareActions {...run} />
        </Toolbar>
      }
      diagram={<Diagram {...run} view={drawn} markers={ownMarkers} />}
    >
      <Inspector {...run} />
    </Frame>
  );
}
