import type { Page } from '@playwright/test';

/**
 * What a room could not read on the slide: words that are small, off the screen, hidden by a box
 * around them, or broken over two lines.
 */
export function findSlideFaults(page: Page): Promise<string[]> {
  return page.getByRole('main').evaluate((main) => {
    const faults = new Set<string>();

    function isInside(word: DOMRect, box: DOMRect) {
      // A font's own box is taller than a tight line.
      const slack = word.height / 4;
      const isAcross = word.left >= box.left - 1 && word.right <= box.right + 1;
      return isAcross && word.top >= box.top - slack && word.bottom <= box.bottom + slack;
    }

    function framesOf(element: Element | null): DOMRect[] {
      if (!element) return [new DOMRect(0, 0, innerWidth, innerHeight)];
      const clips = element !== document.body && getComputedStyle(element).overflow !== 'visible';
      return [
        ...(clips ? [element.getBoundingClientRect()] : []),
        ...framesOf(element.parentElement),
      ];
    }

    /** An arrow's label and overlong notes may. A row of the message was measured to fit. */
    function endsInEllipsis(element: Element | null): boolean {
      if (!element || element.closest('[aria-label="This step’s message"] > div:not(:has(p))'))
        return false;
      const { textOverflow, webkitLineClamp } = getComputedStyle(element);
      return (
        textOverflow === 'ellipsis' ||
        webkitLineClamp !== 'none' ||
        endsInEllipsis(element.parentElement)
      );
    }

    const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT);
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
      const parent = node.parentElement;
      const text = node.textContent;
      const isForPresenter = parent.closest('[aria-label="Presenter controls"], .visually-hidden');
      if (isForPresenter || !text.trim() || !parent.checkVisibility()) continue;

      const size = parseFloat(getComputedStyle(parent).fontSize) * parent.currentCSSZoom;
      if (size < 16) faults.add(`Small: ${text}`);

      const frames = endsInEllipsis(parent) ? [] : framesOf(parent);
      for (const { 0: word, index } of text.matchAll(/[\p{L}\d_-]+/gu)) {
        const range = new Range();
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const pieces = [...range.getClientRects()].filter(({ width }) => width > 0);
        if (word.length < 25 && new Set(pieces.map(({ top }) => top)).size > 1) {
          faults.add(`Broken: ${word}`);
        }
        const isSeen = pieces.every((piece) => frames.every((frame) => isInside(piece, frame)));
        if (!isSeen) faults.add(`Out of sight: ${text}`);
      }
    }
    return [...faults];
  });
}
