import type { Scenario, ScenarioGroup } from '../../trace/scenario';
import { CASES, isCaseRun } from '../cases';
import { GALLERY } from '../samples';
import { APPS } from './apps';
import { ASKING_FOR_INPUT } from './asking-for-input';
import { BUILDING_A_SERVER } from './building-a-server';
import { CONNECTING_A_CLIENT } from './connecting-a-client';
import { INSTALL_REVIEW } from './install-review';
import { KEEPING_STATE } from './keeping-state';
import { lab } from './lab';
import { LONG_JOBS } from './long-jobs';
import { OLDER_REVISIONS } from './older-revisions';
import { oneCall } from './one-call';
import { OVER_HTTP } from './over-http';
import { REFERENCE_SCENARIOS } from './reference';
import { sampleScenario } from './sample-scenario';
import { SHIPPING } from './shipping';
import { SIGNING_IN } from './signing-in';
import { SKILLS } from './skills';
import { TOOLS_AT_SCALE } from './tools-at-scale';

/** The guided scenarios, each under the first lesson that uses it. */
export const LESSON_GROUPS: readonly ScenarioGroup[] = [
  { label: '1 · Building a server', scenarios: BUILDING_A_SERVER },
  { label: '2 · Connecting a client', scenarios: [oneCall, ...CONNECTING_A_CLIENT] },
  { label: '3 · Input and state', scenarios: [...ASKING_FOR_INPUT, ...KEEPING_STATE] },
  { label: '4 · Going remote', scenarios: [...OVER_HTTP, ...SIGNING_IN, ...OLDER_REVISIONS] },
  {
    label: '5 · The install review',
    scenarios: [...INSTALL_REVIEW, ...CASES.map(({ approve }) => approve)],
  },
  { label: '6 · Debug, test and ship', scenarios: SHIPPING },
  { label: '7 · Long jobs', scenarios: LONG_JOBS },
  { label: '8 · MCP Apps', scenarios: APPS },
  { label: '9 · Tools at scale', scenarios: [...TOOLS_AT_SCALE, ...SKILLS] },
];

/** The guided scenarios, apart from the cases, which `lessons/cases.test.ts` runs. */
export const SCENARIOS: readonly Scenario[] = LESSON_GROUPS.flatMap(
  ({ scenarios }) => scenarios,
).filter((scenario) => !isCaseRun(scenario));

const samples = GALLERY.map(sampleScenario);

/** The menu of the playground page. */
export const ALL_GROUPS: readonly ScenarioGroup[] = [
  ...LESSON_GROUPS,
  {
    label: 'Cases, decided otherwise',
    scenarios: CASES.flatMap(({ restrict, reject }) => [restrict, reject]),
  },
  { label: 'From the reference', scenarios: REFERENCE_SCENARIOS },
  {
    label: 'Samples to use by hand',
    scenarios: [lab, ...samples.filter((each) => !each.isBroken)],
  },
  { label: 'Samples broken on purpose', scenarios: samples.filter((each) => each.isBroken) },
];

/** Every scenario that has an address. */
export const ALL_SCENARIOS: readonly Scenario[] = ALL_GROUPS.flatMap(({ scenarios }) => scenarios);

export function findScenario(id: string): Scenario | undefined {
  return ALL_SCENARIOS.find((scenario) => scenario.id === id);
}
