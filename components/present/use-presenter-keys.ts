import { useEffect, useEffectEvent, useRef } from 'react';

export type Command = 'next' | 'previous' | 'blank' | 'fullScreen' | 'notes';

/** A clicker sends one of the first two pairs, F5 from its start button, and B or a full stop. */
const COMMANDS: Partial<Record<string, Command>> = {
  PageDown: 'next',
  PageUp: 'previous',
  ArrowRight: 'next',
  ArrowLeft: 'previous',
  ArrowDown: 'next',
  ArrowUp: 'previous',
  ' ': 'next',
  F5: 'fullScreen',
  f: 'fullScreen',
  b: 'blank',
  '.': 'blank',
  n: 'notes',
};

/** These type nothing, so they work even from a form. */
const EVERYWHERE = ['PageDown', 'PageUp', 'F5'];

const CHOICES = 'select, input:is([type=checkbox], [type=radio], [type=range])';

export function usePresenterKeys(onCommand: (command: Command) => void): void {
  // A click leaves the focus on a control, and nobody who then picks up the clicker means that one.
  const wasClicked = useRef(false);

  const onKeyDown = useEffectEvent((event: KeyboardEvent) => {
    const { key, target } = event;
    if (key === 'Tab') wasClicked.current = false;
    const command = COMMANDS[key.length === 1 ? key.toLowerCase() : key];
    if (!command || event.altKey || event.ctrlKey || event.metaKey) return;

    if (target instanceof HTMLElement) {
      const isTyping = target.matches(':read-write');
      const usesKey = target.matches(key === ' ' ? `${CHOICES}, button, summary` : CHOICES);
      if (!EVERYWHERE.includes(key) && (isTyping || (usesKey && !wasClicked.current))) return;
      // Otherwise letting go of Space would press it, and so would a clicker that sends Enter.
      if (wasClicked.current && !isTyping) target.blur();
    }
    event.preventDefault();
    document.querySelector<HTMLElement>(':popover-open')?.hidePopover();
    // A button that is held down would race through the run.
    if (!event.repeat) onCommand(command);
  });

  useEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('pointerdown', () => (wasClicked.current = true), options);
    addEventListener('keydown', onKeyDown, options);
    return () => listening.abort();
  }, []);
}
