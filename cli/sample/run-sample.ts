import { GALLERY } from '../../playground/content/samples';
import type { Sample } from '../../playground/content/samples/sample';
import { parseOptions } from '../../playground/engine/serving/options';
import { serve, type Load, type Setup } from '../../playground/engine/serving/serve';
import type { ServerModule } from '../../playground/engine/serving/server-module';
import { StartError } from '../../playground/engine/serving/start-error';
import { withMadeUpIssuer } from '../../playground/files/project/stand-ins/made-up-issuer';
import { withMadeUpLogin } from '../../playground/files/project/stand-ins/made-up-login';
import { withMadeUpStore } from '../../playground/files/project/stand-ins/made-up-store';
import { CommandError } from '../command-error';

/** Takes the arguments after `sample`. Resolves once the server is ready, and leaves it running. */
export async function runSample(args: string[]): Promise<void> {
  const [name, ...flags] = args;
  if (name === undefined) console.log(listSamples());
  else await start(findSample(name), flags);
}

function findSample(name: string): Sample {
  const sample = GALLERY.find((each) => each.name === name);
  if (sample) return sample;
  throw new CommandError(
    name.startsWith('-')
      ? 'Name a sample first, as in "sample weather --http 3000".'
      : `There is no sample named "${name}". Run "sample" with no name to list them.`,
  );
}

async function start(sample: Sample, flags: string[]): Promise<void> {
  try {
    await serve(setUpSample(sample), parseOptions(flags));
  } catch (error) {
    if (error instanceof RangeError && error.message.startsWith('createRequestStateCodec: key')) {
      throw new CommandError('STATE_KEY needs 32 bytes or more. Unset it to get a random key.');
    }
    throw error instanceof StartError ? new CommandError(error.message) : error;
  }
  if (sample.isBroken) console.error(`It is broken on purpose. Its fault: ${sample.title}.`);
}

/** Says for a sample what `src/main.ts` says in a downloaded project. */
function setUpSample({ name, transport, era, needs = [] }: Sample): Setup {
  // A bundler reads this path as a pattern, and takes in every sample.
  let load: Load = () =>
    import(`../../playground/content/samples/${name}/server.ts`) as Promise<ServerModule>;
  if (needs.includes('login')) load = withMadeUpLogin(load);
  if (needs.includes('issuer')) load = withMadeUpIssuer(load);
  if (needs.includes('store')) load = withMadeUpStore(load);
  return { name, load, transport, era, hasPages: needs.includes('pages') };
}

const ONLY = { http: ' (HTTP only)', stdio: ' (stdio only)' };

/** The gallery as text. Its `purpose` lines speak of the playground's controls, so they stay out. */
function listSamples(): string {
  const width = Math.max(...GALLERY.map(({ name }) => name.length));
  const lineFor = ({ name, title, transport }: Sample): string =>
    `  ${name.padEnd(width)}  ${title}${transport ? ONLY[transport] : ''}`;

  return [
    'Sample servers, and what each shows:',
    ...GALLERY.filter(({ isBroken }) => !isBroken).map(lineFor),
    '',
    'Broken on purpose:',
    ...GALLERY.filter(({ isBroken }) => isBroken).map(lineFor),
    '',
    'Run one with "sample NAME" for stdio, or "sample NAME --http PORT".',
  ].join('\n');
}
