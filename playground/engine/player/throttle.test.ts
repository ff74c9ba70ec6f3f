import { expect, it, onTestFinished, vi } from 'vitest';
import { Throttle } from './throttle';

it('shows an arrival at once, unless the page has only just been drawn', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const show = vi.fn();
  const throttle = new Throttle(() => Promise.resolve(false), show);
  async function arrive() {
    throttle.notify();
    await vi.advanceTimersByTimeAsync(1);
  }

  await arrive();
  await arrive();
  expect(show).toHaveBeenCalledTimes(2);

  throttle.noteDrawing();
  await arrive();
  expect(show).toHaveBeenCalledTimes(2);
  await vi.advanceTimersByTimeAsync(80);
  expect(show).toHaveBeenCalledTimes(3);
});
