import { expect, it, onTestFinished, vi } from 'vitest';
import { call, done } from '../../analysis/rules/testing/messages';
import { client, log, server } from '../../analysis/rules/testing/traces';
import { Trace } from '../../trace/trace';
import { DrawingPause } from './drawing-pause';

const AT_REST = { holds: false, isRushing: false };

function withRequestSent(kind = 'live', state = AT_REST) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const draw = vi.fn();
  const pause = new DrawingPause(draw);
  const run = { kind, now: 0, trace: new Trace(log(client(call(1)))) };
  pause.draw(run, state);
  return { draw, pause, run };
}

it('draws a quick call once, when its answer has come', () => {
  const { draw, pause, run } = withRequestSent();
  expect(draw).not.toHaveBeenCalled();
  run.trace.append(log(server(done(1)))[0]);
  pause.draw(run, AT_REST);
  expect(draw).toHaveBeenCalledOnce();
  vi.runAllTimers();
  expect(draw).toHaveBeenCalledOnce();
});

it('does not wait for a slow one', () => {
  const { draw } = withRequestSent();
  vi.advanceTimersByTime(100);
  expect(draw).toHaveBeenCalledOnce();
});

it('does not wait for an answer in a simulated run', () => {
  expect(withRequestSent('simulated').draw).toHaveBeenCalledOnce();
});

it('draws a rush at its end, and now and then until it', () => {
  const { draw, pause, run } = withRequestSent('simulated', { ...AT_REST, isRushing: true });
  expect(draw).not.toHaveBeenCalled();
  vi.advanceTimersByTime(100);
  expect(draw).toHaveBeenCalledOnce();
  pause.draw(run, AT_REST);
  expect(draw).toHaveBeenCalledTimes(2);
});
