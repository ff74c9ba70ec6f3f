import { useEffect, useEffectEvent, useState } from 'react';
import type { Presentation } from '../presentation';
import type { Command } from '../use-presenter-keys';
import { send, useMessages, type Showing } from './second-window';

export interface Followed extends Showing {
  id: number;
  presentation: Presentation;
}

interface SlidesWindow {
  /** There is none while that window is not presenting. */
  followed: Followed | undefined;
  /** Whether there is a window to wait for. */
  isOpen: boolean;
  command: (command: Command) => void;
}

const HELLO_INTERVAL = 500;

function slidesWindow(): Window | undefined {
  const opener = window.opener as Window | null;
  return opener && !opener.closed ? opener : undefined;
}

/** Follows the window that opened this one. */
export function useSlidesWindow(): SlidesWindow {
  const [followed, setFollowed] = useState<Followed>();
  const [isOpen, setOpen] = useState(() => slidesWindow() !== undefined);

  useMessages((message, from) => {
    if (from !== slidesWindow()) return;
    if (message.presenter === 'gone') setFollowed(undefined);
    if (message.presenter !== 'showing') return;
    const { id, showing } = message;
    setFollowed((known) => {
      const presentation =
        message.presentation ?? (known?.id === id ? known.presentation : undefined);
      return presentation && { id, presentation, ...showing };
    });
  });

  const sayHello = useEffectEvent(() => {
    const slides = slidesWindow();
    if (slides) send(slides, { presenter: 'hello', knows: followed?.id });
  });
  useEffect(() => {
    sayHello();
    const timer = setInterval(() => {
      setOpen(slidesWindow() !== undefined);
      sayHello();
    }, HELLO_INTERVAL);
    return () => clearInterval(timer);
  }, []);

  function command(command: Command): void {
    const slides = slidesWindow();
    // A browser fills the screen only for a key that was pressed in that window.
    if (slides && command !== 'fullScreen') send(slides, { presenter: 'command', command });
  }

  return { followed: isOpen ? followed : undefined, isOpen, command };
}
