import { advance } from '../engine/run/advance';
import { AGREE } from '../engine/run/courses';
import { Run } from '../engine/run/run';
import type { Scenario } from '../trace/scenario';
import type { Trace } from '../trace/trace';
import { IN_NODE } from './in-node';
import { findScenario } from './scenarios';

const recorded = new Map<string, Promise<Trace>>();

/** Runs a scenario to its end under Node, agreeing to everything. Pages quote from the result. */
export function record(what: string | Scenario): Promise<Trace> {
  const key = typeof what === 'string' ? what : JSON.stringify(what);
  const trace = recorded.get(key) ?? runToEnd(what);
  recorded.set(key, trace);
  return trace;
}

async function runToEnd(what: string | Scenario): Promise<Trace> {
  const scenario = typeof what === 'string' ? findScenario(what) : what;
  if (!scenario) throw new Error(`There is no scenario ${JSON.stringify(what)}.`);

  const run = await Run.start(scenario, IN_NODE);
  await advance(run, AGREE);
  run.dispose();
  return run.trace;
}
