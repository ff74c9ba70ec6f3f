/** A press in the frame is reported a moment after the focus has moved. */
const REPORT_DELAY = 100;
const THEFTS = 3;

/**
 * Gives the focus back to a field that the user was typing in, if `frame` takes it unasked.
 * Returns what to call when the user presses in the frame.
 */
export function guardFocus(frame: Element, signal: AbortSignal, onThief: () => void): () => void {
  const options = { capture: true, signal };
  let isInvited = false;
  let field: HTMLElement | undefined;
  let thefts = 0;

  function check(): void {
    if (signal.aborted || isInvited || !field || document.activeElement !== frame) return;
    const robbed = field;
    if (++thefts === THEFTS) onThief();
    robbed.focus({ preventScroll: true });
  }
  function onFocus(): void {
    const focused = document.activeElement;
    if (focused === frame) return;
    const isField = focused?.matches('input, textarea, [role="textbox"]');
    field = isField ? (focused as HTMLElement) : undefined;
    isInvited = false;
  }

  onFocus();
  addEventListener('focusin', onFocus, options);
  addEventListener('pointerdown', onFocus, options);
  addEventListener('keydown', ({ key }) => (isInvited = key === 'Tab'), options);
  addEventListener('blur', () => setTimeout(check, REPORT_DELAY), { signal });
  return () => (isInvited = true);
}
