import {
  useEffect,
  useRef,
  useState,
  type CSSProperties,
  type ReactNode,
  type RefObject,
} from 'react';
import { Boundary } from '@/components/ui/Boundary';
import { Divider } from '@/components/ui/Divider';
import { stepAt } from '@/playground/analysis/explain/step-of';
import type { Player } from '@/playground/engine/player/player';
import { isFinished } from '@/playground/engine/player/view';
import { EXTENSIONS } from '@/playground/protocol/extensions';
import { Controls } from './Controls';
import type { Showing } from './cue';
import { ExtensionSlot } from './extensions';
import styles from './Frame.module.css';
import type { PlayerProps } from './player-props';
import { NamesFrom } from './shown-names';

interface FrameProps extends PlayerProps {
  toolbar: ReactNode;
  diagram: ReactNode;
  /** What stands below the diagram, or beside it where there is room. */
  children: ReactNode;
  /** Where the children take the room of the diagram and its controls. */
  covers?: 'on-phones' | 'everywhere';
  /** On a phone, gives the diagram most of the room, until the reader moves the divider. */
  favoursDiagram?: boolean;
  onShow?: (showing: Showing) => void;
  /** Is given the id of a guided scenario whose end has been reached. */
  onFinish: (scenario: string) => void;
}

/** What a lesson's playground and the lab have in common: a layout, controls and keys. */
export function Frame(props: FrameProps): ReactNode {
  const { player, view, open, toolbar, diagram, children, covers, onShow, onFinish } = props;
  const root = useRef<HTMLDivElement>(null);
  const side = useRef<HTMLDivElement>(null);
  useKeys(player, root);

  const { id: scenario, from } = view.scenario;
  const topic = onShow && stepAt(view.trace, view.cursor - 1)?.topic;
  useEffect(() => onShow?.({ scenario, from, topic }), [onShow, scenario, from, topic]);

  const finished = isFinished(view) && !view.scenario.isOpenEnded && !from;
  useEffect(() => {
    if (finished) onFinish(scenario);
  }, [finished, onFinish, scenario]);

  const [isPhone] = useState(() => innerWidth < 480);
  const [chosen, setShare] = useState<number>();
  // Room is made from the start. Made when a view opens, it would move Step from under a finger.
  const usesDock = view.scenario.servers.some(({ extensions = [] }) =>
    extensions.some((name) => EXTENSIONS[name].usesDock),
  );
  const share = chosen ?? (!isPhone ? 44 : usesDock || props.favoursDiagram ? 62 : 36);
  const split = { '--above': `${share}fr`, '--below': `${100 - share}fr` } as CSSProperties;
  function shareAt({ clientY }: { clientY: number }): number {
    const below = side.current?.getBoundingClientRect();
    return below ? share + ((100 - share) * (clientY - below.top)) / below.height : share;
  }

  return (
    <div ref={root} className={styles.frame} data-playground aria-busy={view.isLoading}>
      <div className={styles.layout} style={split} data-covers={covers}>
        <Boundary what="the toolbar" resetKey={view.trace}>
          {toolbar}
        </Boundary>
        <div className={styles.stage}>
          <Boundary what="the diagram" resetKey={view}>
            {diagram}
          </Boundary>
          <div className={styles.dock}>
            <ExtensionSlot slot="dock" player={player} view={view} />
          </div>
        </div>
        <Controls player={player} view={view} open={open}>
          <Divider
            className={styles.divider}
            label="Height of the diagram"
            orientation="horizontal"
            share={share}
            range={[16, 80]}
            shareAt={shareAt}
            onChange={setShare}
          />
        </Controls>
        <div ref={side} className={styles.side}>
          <Boundary what="this step" resetKey={view}>
            <NamesFrom value={view}>{children}</NamesFrom>
          </Boundary>
        </div>
      </div>
    </div>
  );
}

/** The arrows step and P plays, unless the key means something else where the focus is. */
function useKeys(player: Player, playground: RefObject<HTMLElement | null>): void {
  useEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const { target, key } = event;
      const root = playground.current;
      if (event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey) return;
      if (!(target instanceof HTMLElement) || !root || !isOurs(target, root)) return;

      if (key === 'p' || key === 'P') {
        void player.togglePlay();
      } else if (key === 'ArrowRight' || key === 'ArrowLeft') {
        void (key === 'ArrowRight' ? player.step() : player.back());
      } else {
        return;
      }
      event.preventDefault();
    }

    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [player, playground]);
}

function isOurs(target: HTMLElement, root: HTMLElement): boolean {
  if (getComputedStyle(root).visibility === 'hidden') return false;
  if (target.matches('input, select, textarea, pre, [role=textbox], .monaco-editor *'))
    return false;
  return target === document.body || root.contains(target) || target.matches('[data-cues]');
}
