import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { notifyOfProblem } from '@/components/playground/notice';
import { sitePath } from '@/components/ui/site-url';
import type { Place } from '../create-clicker';
import type { Presentation } from '../presentation';
import type { Command } from '../use-presenter-keys';
import type { Size } from '../use-size';
import { addressOfView } from '../use-visit';

/** What the slides' window is showing. */
export interface Showing {
  place: Place | undefined;
  isBlank: boolean;
  showsNotes: boolean;
  /** Its size before it is zoomed, which decides how much of a message fits. */
  stage: Size;
}

/**
 * The second window talks to the window that opened it, and to no other. That tie outlasts a reload
 * of either, and is not shared with another tab, as a channel's name would be.
 */
type Message =
  /** It is sent again and again, since a page that has been reloaded has forgotten the window. */
  | { presenter: 'hello'; knows?: number }
  | { presenter: 'command'; command: Command }
  /** `id` tells one presentation from the next, which is sent only if it is new or edited. */
  | { presenter: 'showing'; id: number; showing: Showing; presentation?: Presentation }
  | { presenter: 'gone' };

export function send(to: Window, message: Message): void {
  to.postMessage(message, location.origin);
}

/** Hears the site's own windows, and so no sandbox and no view. */
export function useMessages(onMessage: (message: Message, from: Window) => void): void {
  const hear = useEffectEvent(({ origin, data, source }: MessageEvent<Partial<Message> | null>) => {
    if (origin === location.origin && data?.presenter && source)
      onMessage(data as Message, source as Window);
  });
  useEffect(() => {
    addEventListener('message', hear);
    return () => removeEventListener('message', hear);
  }, []);
}

export function openSecondWindow(): void {
  const address = sitePath(addressOfView('speaker'));
  const opened = window.open(address, 'speaker', 'popup,width=1100,height=720');
  if (opened) opened.focus();
  else notifyOfProblem('The browser blocked the second window. Allow pop-ups for this site.');
}

/** Keeps this tab's second window up to date, and takes the keys that are pressed there. */
export function useSecondWindow(
  presentation: Presentation,
  { place, isBlank, showsNotes, stage }: Showing,
  onCommand: (command: Command) => void,
): void {
  const [id] = useState(Math.random);
  const [speaker, setSpeaker] = useState<{ window: Window }>();

  useMessages((message, from) => {
    if (message.presenter === 'command') onCommand(message.command);
    if (message.presenter !== 'hello' || message.knows === id) return;
    send(from, {
      presenter: 'showing',
      id,
      presentation,
      showing: { place, isBlank, showsNotes, stage },
    });
    setSpeaker({ window: from });
  });

  const sent = useRef(presentation);
  useEffect(() => {
    const edited = presentation === sent.current ? undefined : presentation;
    sent.current = presentation;
    const showing = { place, isBlank, showsNotes, stage };
    if (speaker) send(speaker.window, { presenter: 'showing', id, showing, presentation: edited });
  }, [speaker, id, presentation, place, isBlank, showsNotes, stage]);

  const sayGone = useEffectEvent(() => speaker && send(speaker.window, { presenter: 'gone' }));
  useEffect(() => {
    addEventListener('pagehide', sayGone);
    return () => {
      removeEventListener('pagehide', sayGone);
      sayGone();
    };
  }, []);
}
