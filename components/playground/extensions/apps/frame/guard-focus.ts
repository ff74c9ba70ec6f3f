/** A press in the frame is reported a moment after the focus has moved. */
const REPORT_DELAY = 100;
const THEFTS = 3;

interface FocusOptions {
  signal: AbortSignal;
  onThief: () => void;
  /** Tells the frame whether keys that reach it are meant for it. */
  tell: (areItsKeys: boolean) => void;
}

/**
 * Gives the focus back to a field that the user was typing in, if `frame` takes it unasked.
 * Returns what to call when the user presses in the frame, and when the frame gets the focus.
 */
export function guardFocus(
  frame: Element,
  { signal, onThief, tell }: FocusOptions,
): Record<'pressed' | 'focused', () => void> {
  const options = { capture: true, signal };
  let isInvited = false;
  let field: HTMLElement | undefined;
  let thefts = 0;
  let wasTold = false;

  function check(): void {
    if (signal.aborted || isInvited || !field || document.activeElement !== frame) return;
    const robbed = field;
    if (++thefts === THEFTS) onThief();
    robbed.focus({ preventScroll: true });
  }
  function say(areItsKeys: boolean): void {
    wasTold = areItsKeys;
    tell(areItsKeys);
  }
  function invite(isNow: boolean): void {
    isInvited = isNow;
    // Only a change is told, since a view could time the page's keys by its messages.
    if (isNow !== wasTold) say(isNow);
  }
  function onFocus(): void {
    const focused = document.activeElement;
    if (focused === frame) return;
    const isField = focused?.matches('input, textarea, [role="textbox"]');
    field = isField ? (focused as HTMLElement) : undefined;
    invite(false);
  }

  onFocus();
  addEventListener('focusin', onFocus, options);
  addEventListener('pointerdown', onFocus, options);
  addEventListener('keydown', ({ key }) => invite(key === 'Tab'), options);
  addEventListener('blur', () => setTimeout(check, REPORT_DELAY), { signal });
  return { pressed: () => invite(true), focused: () => say(isInvited || !field) };
}
