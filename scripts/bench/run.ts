// Measures the production build, and the MCP Inspector if it is given one. See docs/performance.md.
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { provideBrowser } from '../browser/provide-browser';
import { bundleCommand, NODE_BUNDLE } from '../package/bundle-command';
import { buildSite } from '../site/build-site';
import { firstStep, lessonScripts, startExercise } from './lesson-loads';
import { bareFlood, firstResult, heavyCall, manyTools, type Figures } from './loads';
import { firstSampleResult, growth, stepping } from './own-loads';
import { SERVER, type Product } from './product';
import { inspector, ours } from './products';
import { recordingCost } from './recording';
import { reviewing } from './review-load';
import { formatNumber, spreadOf, type Spread } from './spread';

const { values, positionals: chosen } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '5' },
    inspector: { type: 'string' },
    'inspector-node': { type: 'string', default: process.execPath },
  },
});
const peer =
  values.inspector === undefined
    ? undefined
    : inspector(values.inspector, values['inspector-node']);

type Measured = (figure: string) => Spread;

/** Takes the measurements in turn, so that a slow minute on this machine falls on all of them. */
async function measure<Name extends string>(
  loads: Record<Name, (() => Promise<Figures>) | undefined>,
  runs = Number(values.runs),
): Promise<Record<Name, Measured>> {
  const all = Object.entries<(() => Promise<Figures>) | undefined>(loads).map(([name, load]) => ({
    name,
    load,
    taken: [] as Figures[],
  }));
  for (let run = 0; run < runs; run++) {
    for (const { load, taken } of all) {
      // Waiting a minute to see the same page freeze again would add nothing.
      if (load && taken.at(-1)?.ms !== Infinity) taken.push(await load());
    }
  }
  return Object.fromEntries(
    all.map(({ name, taken }) => [name, (figure: string) => spreadOf(taken, figure)]),
  ) as Record<Name, Measured>;
}

const onPeer = (
  load: (product: Product) => Promise<Figures>,
): (() => Promise<Figures>) | undefined => peer && (() => load(peer));

function atMost(work: string, own: Spread, limit: number, other?: Spread): void {
  console.log(
    `| ${work} | ${own.text} | ${other?.text ?? '–'} | ≤ ${limit} | ${own.median <= limit ? 'yes' : '**no**'} |`,
  );
}

function against(work: string, own: Spread, other: Spread, limit: number): void {
  const ratio = own.median / other.median;
  const verdict = Number.isNaN(ratio)
    ? '–'
    : `${ratio <= limit ? 'yes' : '**no**'}, ${formatNumber(ratio)} ×`;
  console.log(`| ${work} | ${own.text} | ${other.text} | ≤ ${limit} × | ${verdict} |`);
}

function tenfold(work: string, large: Measured, usual: Measured): void {
  against(`${work}, against a tenth of that: ms`, large('ms'), usual('ms'), 12);
  against('The same: heap, MB', large('MB'), usual('MB'), 12);
}

const GROUPS: Record<string, () => Promise<void>> = {
  async first() {
    const { sample, real, theirs } = await measure({
      sample: firstSampleResult,
      real: () => firstResult(ours),
      theirs: onPeer(firstResult),
    });
    atMost('JavaScript to a sample’s first result: KB', sample('KB'), 550, theirs('KB'));
    against('Navigation to first result, a sample: ms', sample('ms'), theirs('ms'), 0.35);
    against('The same, a real process: ms', real('ms'), theirs('ms'), 0.35);
    against('On a second visit, a sample: ms', sample('again'), theirs('again'), 0.25);
    against('The same, a real process: ms', real('again'), theirs('again'), 0.25);
  },
  async lesson() {
    const { step, verdict, monaco } = await measure({
      step: firstStep,
      verdict: () => startExercise('verdict'),
      monaco: () => startExercise('Monaco'),
    });
    atMost('JavaScript to read a lesson: KB', spreadOf([lessonScripts()], 'KB'), 175);
    atMost('All bytes to a lesson’s first Step: KB', step('KB'), 520);
    console.log(`| The same at 1.6 Mbit/s: ms | ${step('ms').text} | – | – | – |`);
    against('There, a first verdict, against Monaco: ms', verdict('ms'), monaco('ms'), 0.4);
  },
  async tools() {
    const { own, large, theirs } = await measure({
      own: () => manyTools(ours, 1_000),
      large: () => manyTools(ours, 10_000),
      theirs: onPeer((product) => manyTools(product, 1_000)),
    });
    against('Connect to 1,000 tools: ms', own('ms'), theirs('ms'), 0.25);
    tenfold('10,000 tools', large, own);
  },
  async big() {
    const { own, large, theirs } = await measure({
      own: () => heavyCall(ours, 'big', 5e6),
      large: () => heavyCall(ours, 'big', 5e7),
      theirs: onPeer((product) => heavyCall(product, 'big', 5e6)),
    });
    against('5 MB result: ms', own('ms'), theirs('ms'), 0.5);
    against('The same: longest task, ms', own('task'), theirs('task'), 0.2);
    tenfold('50 MB', large, own);
  },
  async flood() {
    const { own, large, bare, theirs } = await measure({
      own: () => heavyCall(ours, 'flood', 5_000),
      large: () => heavyCall(ours, 'flood', 50_000),
      bare: () => bareFlood(5_000),
      theirs: onPeer((product) => heavyCall(product, 'flood', 5_000)),
    });
    against('5,000 notifications, against a bare SDK client: ms', own('ms'), bare('ms'), 3);
    atMost('The same: longest task, ms', own('task'), 100, theirs('task'));
    tenfold('50,000 notifications', large, own);
  },
  async review() {
    const { large, usual } = await measure({
      large: () => reviewing(1_000),
      usual: () => reviewing(100),
    });
    tenfold('A review of 1,000 servers', large, usual);
    atMost('The same: recording a decision, ms', large('decision'), 200);
  },
  async step() {
    const { late, early } = await measure({
      late: () => stepping(10_000),
      early: () => stepping(10),
    });
    atMost('Step to paint, 10,000 events in: ms, 95th percentile', late('ms'), 50);
    against('The same, against 10 events in', late('ms'), early('ms'), 1.5);
  },
  async record() {
    const { cost } = await measure({ cost: recordingCost });
    atMost('Added to a round trip by `record`: ms', cost('ms'), 1);
    atMost('Gained by it in 100,000 messages: heap, MB', cost('MB'), 1);
  },
  async growth() {
    const both = await measure({ resets: () => growth('resets'), edits: () => growth('edits') }, 1);
    for (const [name, gained] of Object.entries(both)) {
      atMost(`Gained in 100 ${name}: heap, MB`, gained('MB'), 1);
      atMost('The same: workers', gained('workers'), 0);
      atMost('The same: frames', gained('frames'), 0);
    }
  },
};

const unknown = chosen.find((name) => !Object.hasOwn(GROUPS, name));
if (unknown !== undefined || !(Number(values.runs) >= 1)) {
  console.error(`Give --runs a number, and name any of: ${Object.keys(GROUPS).join(', ')}.`);
  process.exit(2);
}

await provideBrowser();
await buildSite({ onlyIfStale: true });
await bundleCommand();
await build({ ...NODE_BUNDLE, entryPoints: ['scripts/bench/server.ts'], outfile: SERVER });

console.log(
  `${cpus().length} × ${cpus()[0]?.model ?? 'CPU'}, Node ${process.versions.node}. Median (range) of ${values.runs}.\n`,
);
console.log(
  '| Work | This project | The Inspector, or as named | Target | Met |\n| --- | --- | --- | --- | --- |',
);
for (const [name, group] of Object.entries(GROUPS)) {
  if (chosen.length === 0 || chosen.includes(name)) await group();
}
