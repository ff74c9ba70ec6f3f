/**
 * Runs in a view's frame, before the view. It stands in for the user's finger, reports their presses
 * so that they can be made again, and says when the view has dealt with all that it was sent.
 * For an exercise's check, it also reads out what the view shows.
 * Its messages have a `playground` field. The view could forge them, so none grants anything.
 */
export const STAND_IN = `<script>(() => {
  const CONTROLS = 'button, summary, a[href], [role=button], [role=tab], ' +
    'input:is([type=button], [type=submit], [type=checkbox], [type=radio])';
  const tell = (playground, rest) => parent.postMessage({ playground, ...rest }, '*');
  const labelOf = (control) => (control.getAttribute('aria-label') || control.textContent ||
    control.labels?.[0]?.textContent || control.value || '').replace(/\\s+/g, ' ').trim().slice(0, 80);
  const labelled = (label) =>
    [...document.querySelectorAll(CONTROLS)].filter((control) => labelOf(control) === label);
  // A frame that is out of sight has no layout, and so no \`innerText\` to go by.
  const isShown = (node) => !node || (!node.matches('script, style, [hidden]') &&
    getComputedStyle(node).display !== 'none' && isShown(node.parentElement));
  const textOf = (node) => node.nodeType === Node.TEXT_NODE ? node.data :
    node instanceof Element && isShown(node) ? [...node.childNodes].map(textOf).join(' ') : '';
  const read = () => ({
    text: textOf(document.body).replace(/\\s+/g, ' ').trim(),
    controls: [...document.querySelectorAll(CONTROLS)].filter(isShown).map(labelOf),
  });

  addEventListener('message', (event) => {
    const { playground, label, nth = 0 } = event.data ?? {};
    if (!playground || event.source !== parent) return;
    event.stopImmediatePropagation();
    if (playground === 'rest') return tell('rested');
    if (playground === 'read') return tell('shown', read());
    const control = labelled(label)[nth];
    if (control && !control.disabled) control.click();
    else tell('missed', { label });
  }, true);

  addEventListener('click', ({ isTrusted, target }) => {
    const control = isTrusted && target.closest?.(CONTROLS);
    if (!control) return;
    const label = labelOf(control);
    tell('pressed', { label, nth: labelled(label).indexOf(control) });
  }, true);

  addEventListener('error', ({ message }) => tell('threw', { text: message }));
  addEventListener('unhandledrejection', ({ reason }) => tell('threw', { text: String(reason) }));
  addEventListener('DOMContentLoaded', () => tell('loaded'));
})()</script>`;
