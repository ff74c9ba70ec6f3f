import { useLayoutEffect, type RefObject } from 'react';

/**
 * Tightens a box until what it holds fits. `--fit` counts from 0 up to `steps`, and the box's style
 * sheet says what each step gives up. If the last is not enough, the box gets `data-cut`, and
 * `--lines` says how many of its lines there is room for.
 */
export function useFit(element: RefObject<HTMLElement | null>, steps: number): void {
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    const refit = (): void => fit(box, steps);
    refit();
    // Its children change their size when a font arrives, or when a form grows.
    const observer = new ResizeObserver(() => requestAnimationFrame(refit));
    for (const each of [box, ...box.children]) observer.observe(each);
    return () => observer.disconnect();
  });
}

function fit(box: HTMLElement, steps: number): void {
  box.removeAttribute('data-cut');
  for (let step = 0; step <= steps; step++) {
    box.style.setProperty('--fit', String(step));
    if (box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1) return;
  }
  const lines = Math.floor((box.clientHeight + 1) / parseFloat(getComputedStyle(box).lineHeight));
  box.style.setProperty('--lines', String(Math.max(1, lines)));
  box.setAttribute('data-cut', '');
}
