import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { asList, asString, type SentContents, type SentResult } from '../../../../protocol/sent';
import { holdsMasked } from '../../../../secrets/labels';
import { decodeBase64, isBase64 } from '../../../../trace/base64';
import { count } from '../../phrasing';
import { differenceFrom, frontMatterOf, LONGEST_FRONT_MATTER } from './front-matter';
import { keyOf, MAIN_FILE, pathIn, type ListedFile, type SkillEntry } from './skill-entry';

interface Mismatch {
  in: 'listing' | 'contents' | 'size' | 'digest' | 'frontmatter';
  /** A sentence that quotes none of the file. Backticks mark code. */
  message: string;
}

/** What one read of a skill's file came to. */
export interface Verification {
  /** Of the bytes that came, if any did. */
  size?: number;
  digest?: string;
  mismatch?: Mismatch;
  /**
   * The mismatch may not be the server's doing: a secret was masked before the file got here, or
   * its front matter is too long to parse. A host refuses the file all the same.
   */
  isInDoubt?: true;
}

/** The one check of a file against its entry, for the host, the screen and the rules alike. */
export function verifyFile(skill: SkillEntry, uri: string, result: SentResult): Verification {
  const contents = contentsOf(uri, result);
  const bytes = bytesOf(contents);
  const found = bytes && { size: bytes.length, digest: `sha256:${bytesToHex(sha256(bytes))}` };
  const listed = listedFile(skill, uri);
  const isMain = pathIn(skill.uri, uri) === MAIN_FILE;
  const yaml = isMain ? frontMatterOf(textOf(contents) ?? '') : undefined;

  const mismatch =
    unlisted(skill, uri) ??
    bytesMismatch(found, listed) ??
    (isMain ? frontMatterMismatch(skill, yaml) : undefined);
  if (!mismatch) return { ...found };
  const isInDoubt =
    mismatch.in === 'frontmatter'
      ? holdsMasked([yaml, skill.frontmatter]) || (yaml ?? '').length > LONGEST_FRONT_MATTER
      : holdsMasked([uri, listed, result?.contents]);
  return { ...found, mismatch, ...(isInDoubt && { isInDoubt }) };
}

export function listedFile({ files, isDynamic }: SkillEntry, uri: string): ListedFile | undefined {
  if (isDynamic) return undefined;
  const key = keyOf(uri);
  return files.find((file) => file.uri === uri) ?? files.find((file) => keyOf(file.uri) === key);
}

/** An entry lists every file, so to read any other is to use a skill that has changed. */
export function unlisted(skill: SkillEntry, uri: string): Mismatch | undefined {
  const isOwn = skill.isDynamic ? pathIn(skill.uri, uri) !== undefined : listedFile(skill, uri);
  return isOwn ? undefined : { in: 'listing', message: 'It is not one of the skill’s files.' };
}

/** A result may hold other files too, which nobody asked for. */
export function contentsOf(uri: string, result: SentResult): SentContents {
  return asList(result?.contents).find((item) => keyOf(asString(item?.uri) ?? '') === keyOf(uri));
}

/** A file's text, even if it was sent as a `blob`. One that is not UTF-8 has none. */
export function textOf(contents: SentContents): string | undefined {
  if (typeof contents?.text === 'string') return contents.text;
  const bytes = bytesOf(contents);
  try {
    return bytes && new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function bytesOf(contents: SentContents): Uint8Array | undefined {
  const [text, blob] = [asString(contents?.text), asString(contents?.blob)];
  if (text !== undefined) return utf8ToBytes(text);
  return blob !== undefined && isBase64(blob) ? decodeBase64(blob) : undefined;
}

function bytesMismatch(
  found: { size: number; digest: string } | undefined,
  listed: ListedFile | undefined,
): Mismatch | undefined {
  if (!found) return { in: 'contents', message: 'The result has no contents under its URI.' };
  if (!listed) return undefined;
  if (found.size !== listed.size) {
    const size = listed.size?.toLocaleString('en') ?? 'no size';
    const message = `It has ${count(found.size, 'byte')}, and its entry lists ${size}.`;
    return { in: 'size', message };
  }
  if (found.digest === listed.digest) return undefined;
  return { in: 'digest', message: 'Its SHA-256 digest is not the one that its entry lists.' };
}

function frontMatterMismatch(skill: SkillEntry, yaml: string | undefined): Mismatch | undefined {
  const failed = (message: string): Mismatch => ({ in: 'frontmatter', message });
  if (yaml === undefined) return failed('It does not begin with front matter between `---` lines.');
  if (yaml.length > LONGEST_FRONT_MATTER)
    return failed(`Its front matter has over ${count(LONGEST_FRONT_MATTER, 'character')}.`);

  const difference = differenceFrom(yaml, skill.frontmatter);
  return difference === undefined ? undefined : failed(difference);
}
