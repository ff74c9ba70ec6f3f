import shared from '@/components/ui/Panel.module.css';

/**
 * Keeps an element in sight as it grows, or as a question takes room from its panel, unless the
 * reader has scrolled away from it. Returns the function that ends this.
 */
export function keepInView(element: HTMLElement): (() => void) | undefined {
  const panel = element.closest(`.${String(shared.panel)}`);
  if (!panel) return undefined;

  let height = panel.clientHeight;
  const observer = new ResizeObserver(() => {
    // It is behind another tab.
    if (panel.clientHeight === 0) return;
    const { top, bottom } = element.getBoundingClientRect();
    const edge = panel.getBoundingClientRect().top;
    const wasInSight = bottom > edge && top < edge + height;
    if (wasInSight) element.scrollIntoView({ block: 'nearest' });
    height = panel.clientHeight;
  });
  observer.observe(element);
  observer.observe(panel);
  return () => observer.disconnect();
}
