import type { Report } from '../reports';
import { native, reader } from './natives';

const { apply } = Reflect;
const TYPING = [
  ...['keydown', 'keypress', 'keyup', 'beforeinput', 'textInput', 'paste'],
  ...['compositionstart', 'compositionupdate', 'compositionend'],
];

/**
 * No browser stops a frame from taking the focus. So a view hears no key until the user presses in
 * it, or the page says that the keys are meant for it, through the function that this returns.
 */
export function holdKeys(report: (report: Report) => void): (areItsKeys: boolean) => void {
  const cancel = native(Event.prototype, 'preventDefault', 'value');
  const silence = native(Event.prototype, 'stopImmediatePropagation', 'value');
  const targetOf = reader(Event.prototype, 'target');
  const on = (type: string, listener: (event: Event) => void): void =>
    addEventListener(type, (event) => event.isTrusted && listener(event), true);

  let isHeard = false;
  on('pointerdown', () => {
    isHeard = true;
    report({ type: 'pressed' });
  });
  on('focus', (event) => targetOf(event) === window && report({ type: 'focused' }));
  on('blur', (event) => (isHeard &&= targetOf(event) !== window));
  for (const type of TYPING) {
    on(type, (event) => {
      if (isHeard) return;
      apply(cancel, event, []);
      apply(silence, event, []);
    });
  }
  return (areItsKeys) => void (isHeard = areItsKeys);
}
