import { isNestedDeeperThan, parseJson, pick } from '../../protocol/json';
import { decodeBase64Url, encodeBase64Url } from '../../trace/base64';
import { LIMITS, MEGABYTE } from '../../trace/limits';
import {
  sharedRecordingSchema,
  sharedRunSchema,
  type SharedRecording,
  type SharedRun,
} from './schema';

const VERSION = 1;
const LIMIT = `the limit of ${LIMITS.linkSize / MEGABYTE} MB`;
/** The link's own objects, around the deepest message that a run takes. */
const DEEPEST = LIMITS.messageDepth + 10;

export class LinkError extends Error {}

/** What a link holds, which is also the name that its fragment begins with. */
type Kind = 'run' | 'deck';

const INSTEAD: Record<Kind, string> = { run: 'its trace', deck: 'it as a file' };

/** The fragment of a link: `<kind>=<version>.<length of the data>.<data>`. */
export async function packFragment(kind: Kind, value: unknown): Promise<string> {
  const json = new Blob([JSON.stringify(value)]);
  if (json.size > LIMITS.linkSize) {
    throw new LinkError(
      `This ${kind} is past ${LIMIT} for a link. Export ${INSTEAD[kind]} instead.`,
    );
  }
  const packed = new Response(json.stream().pipeThrough(new CompressionStream('gzip')));
  const data = encodeBase64Url(new Uint8Array(await packed.arrayBuffer()));
  return `${kind}=${VERSION}.${data.length}.${data}`;
}

/** The JSON text in a fragment. Throws a `LinkError` that names what is wrong with it. */
export async function unpackFragment(kind: Kind, fragment: string): Promise<string> {
  return unpack(dataOf(kind, fragment));
}

export function writeLink(shared: SharedRun | SharedRecording): Promise<string> {
  return packFragment('run', shared);
}

/** Takes what follows the `#`. Throws a `LinkError` that names what is wrong with it. */
export async function readLink(fragment: string): Promise<SharedRun | SharedRecording> {
  const value = parseJson(await unpackFragment('run', fragment));
  if (isNestedDeeperThan(value, DEEPEST)) {
    throw new LinkError(`It is nested past the limit of ${LIMITS.messageDepth} levels.`);
  }
  const schema = pick(value, 'events') === undefined ? sharedRunSchema : sharedRecordingSchema;
  const { data, error } = schema.safeParse(value);
  if (data) return data;
  const field = error.issues[0]?.path.join('.').slice(0, 80);
  throw new LinkError(`It is damaged: ${field ? `its ${field} is not valid` : 'it holds no run'}.`);
}

function dataOf(kind: Kind, fragment: string): string {
  // Mail programs fold a long link, and the browser encodes the breaks when it is pasted.
  const unfolded = (new URLSearchParams(fragment).get(kind) ?? '').replace(/[\s>]/g, '');
  const [version = '', length = '', data] = unfolded.split('.');

  if (Number(version) > VERSION && /^\d{1,6}$/.test(version)) {
    throw new LinkError(
      `It was made by a newer version of this site: it is in format ${version}, and this one reads format ${VERSION}.`,
    );
  }
  if (version !== '' && (version !== String(VERSION) || !/^\d{0,9}$/.test(length))) {
    throw new LinkError('It is damaged: it does not begin as a share link does.');
  }
  if (data === undefined) throw new LinkError('It is cut short. Copy the whole link again.');
  if (data.length < Number(length)) {
    const missing = (Number(length) - data.length).toLocaleString('en');
    throw new LinkError(
      `It is cut short, by ${missing} of its characters. Copy the whole link again.`,
    );
  }
  // Whatever follows, such as a bracket, belongs to the sentence that the link stood in.
  return data.slice(0, Number(length));
}

async function unpack(data: string): Promise<string> {
  let size = 0;
  const limiter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      if (size > LIMITS.linkSize) throw new RangeError();
      output.enqueue(chunk);
    },
  });

  try {
    const packed = new Blob([decodeBase64Url(data)]).stream();
    const unpacked = packed.pipeThrough(new DecompressionStream('gzip')).pipeThrough(limiter);
    return await new Response(unpacked).text();
  } catch {
    throw new LinkError(
      size > LIMITS.linkSize
        ? `Unpacked, it is past ${LIMIT}.`
        : 'It is damaged: some of its characters have been changed.',
    );
  }
}
