import type { ComponentType, ReactNode } from 'react';
import { onDemand } from '@/components/ui/on-demand';
import { EXTENSIONS, type ExtensionName } from '@/playground/protocol/extensions';
import type { Answer, ExtensionDecision } from '@/playground/trace/decision';
import type { EventOf } from '@/playground/trace/events';
import { extensionsInUse } from '@/playground/trace/extensions/in-use';
import type { Located } from '@/playground/trace/trace';
import type { RunProps } from '../player-props';

/** The places on the screen where an extension may show something, and what it is given there. */
export interface Slots {
  /** In the inspector, under the narration and the questions, whatever step is selected. */
  step: RunProps;
  /** The Message tab, when the selected event is an extension's. */
  evidence: Pick<RunProps, 'view'> & Located<EventOf<'extension'>>;
  /** The Wire tab, when that event carries a message. */
  wire: Slots['evidence'];
  /** Under Break, when such a message is the next: what can be done to it. */
  held: Slots['evidence'] & { onDecide: (decision: ExtensionDecision) => void };
  /** Under the diagram. It stays on the page whichever panel is open. */
  dock: RunProps;
  /** On a slide, under the step's message. */
  slide: Pick<RunProps, 'view'>;
  /** In place of the usual card, for a request for consent that has `askedBy`. */
  question: Pick<RunProps, 'view'> & {
    question: EventOf<'consent-request'>;
    earlier: EventOf<'consent'> | undefined;
    onAnswer: (answer: Answer) => void;
  };
  /** Under "Who sees what", after the servers. */
  knowledge: Pick<RunProps, 'view'>;
  /** In the Use panel, under a server's tools, resources and prompts. */
  use: RunProps & { server: string };
  /** Under a request that was made by hand, while it waits and afterwards. */
  outcome: RunProps & { server: string; action: Located<EventOf<'action'>> };
}

export type Panels = { [Slot in keyof Slots]?: ComponentType<Slots[Slot]> };

type SlotProps = { [Slot in keyof Slots]: { slot: Slot } & Slots[Slot] }[keyof Slots];

function panelsOf(
  name: ExtensionName,
  load: () => Promise<{ panels: Panels }>,
): ComponentType<SlotProps> {
  return onDemand(EXTENSIONS[name].title, async () => {
    const { panels } = await load();
    return function InSlot(props: SlotProps): ReactNode {
      const Panel = panels[props.slot] as ComponentType<SlotProps> | undefined;
      return Panel && <Panel {...props} />;
    };
  });
}

const PANELS: Record<ExtensionName, ComponentType<SlotProps>> = {
  tasks: panelsOf('tasks', () => import('./tasks')),
  apps: panelsOf('apps', () => import('./apps')),
  skills: panelsOf('skills', () => import('./skills')),
};

/** What each extension that the run uses has to show in one place. */
export function ExtensionSlot(props: SlotProps): ReactNode {
  const server = 'server' in props ? props.server : undefined;
  const names =
    'event' in props ? [props.event.extension] : extensionsInUse(props.view.trace, server);
  return names.map((name) => {
    const Panel = PANELS[name];
    return <Panel key={name} {...props} />;
  });
}
