import {
  LOAD_SKILL,
  READ_SKILL_FILE,
} from '../../../../analysis/explain/extensions/skills/in-context';
import {
  fingerprintOf,
  keyOf,
  MAIN_FILE,
  pathIn,
  sizeOf,
  SKILL_LIMITS,
  type SkillEntry,
} from '../../../../analysis/explain/extensions/skills/skill-entry';
import {
  contentsOf,
  listedFile,
  textOf,
  unlisted,
  verifyFile,
  type Verification,
} from '../../../../analysis/explain/extensions/skills/verify-file';
import { code, count, wordSize } from '../../../../analysis/explain/phrasing';
import type { JsonObject } from '../../../../protocol/json';
import type { SentResult } from '../../../../protocol/sent';
import { askServer } from '../../ask-server';
import { RequestFailure } from '../../request-failure';
import type { ServerClient } from '../../server-client';
import type { ExtensionContext } from '..';
import { cautionsAbout } from './cautions';
import type { SkillEntries } from './skill-entries';
import { withOrigin } from './skill-tools';

/** A skill whose `SKILL.md` is in the model's context, and the entry that it was loaded from. */
interface Loaded {
  server: ServerClient;
  entry: SkillEntry;
  bytesRead: number;
}

/** By conversation. All servers share it, since one's skill may point the model at another. */
const LOADED = new WeakMap<object, Loaded[]>();

const REVOKED = 'revoked';

// The model is told these and no more, since the details may quote what was refused.
const DENIED = 'The user denied it, so nothing was read.';
const CHANGED = `The skill has changed on its server. Call ${LOAD_SKILL} again for the new one.`;
const MISMATCH = 'The file does not match the skill’s entry, so the host has not used it.';

/** The only way by which one server's skills reach the model. Each method throws to refuse. */
export class SkillLoader {
  readonly #context: ExtensionContext;
  readonly #entries: SkillEntries;
  /** For each skill, the fingerprint of the entry that the user allowed. */
  readonly #approvals = new Map<string, string>();
  /** Files that have passed. A copy is checked again whenever it is used. */
  readonly #copies = new Map<string, SentResult>();

  constructor(context: ExtensionContext, entries: SkillEntries) {
    this.#context = context;
    this.#entries = entries;
  }

  async load(conversation: object, uri: string): Promise<string> {
    const { server } = this.#context;
    const entry = await this.#entryOf(uri, conversation);
    const key = keyOf(entry.uri);
    const approved = this.#approvals.get(key);
    const hasChanged = approved !== undefined && approved !== fingerprintOf(entry);
    if (hasChanged) this.#approvals.set(key, REVOKED);

    const crossing = this.#crossings(conversation);
    if (approved === undefined || hasChanged || entry.isDynamic || crossing.length > 0) {
      const { description, files, isDynamic } = entry;
      const contents = `${count(files.length, 'file')}, ${wordSize(sizeOf(entry))}`;
      const shown = { uri: entry.uri, description, ...(!isDynamic && { contents }) };
      await this.#askUser(LOAD_SKILL, `load the skill ${code(entry.name)}`, shown, [
        ...(hasChanged ? ['It has changed since you allowed it.'] : []),
        ...cautionsAbout(entry, this.#context),
        ...crossing,
      ]);
      this.#approvals.set(key, fingerprintOf(entry));
    }

    const loaded = { server, entry, bytesRead: 0 };
    const text = await this.#fetch(loaded, entry.uri);
    LOADED.set(conversation, [...(LOADED.get(conversation) ?? []), loaded]);
    return text;
  }

  async read(conversation: object, skill: string, path: string): Promise<string> {
    const loaded = LOADED.get(conversation)?.findLast(
      ({ server, entry }) => server === this.#context.server && keyOf(entry.uri) === keyOf(skill),
    );
    if (!loaded) throw new Error(`That skill is not loaded. Call ${LOAD_SKILL} first.`);
    const { entry } = loaded;
    await this.#refuseIfChanged(entry);

    const uri = uriOf(entry, path);
    const mismatch = unlisted(entry, uri);
    if (mismatch) await this.#refuse(entry, uri, { mismatch }, 'The skill has no such file.');

    const crossing = this.#crossings(conversation);
    if (entry.isDynamic || crossing.length > 0) {
      const summary = `read a file of the skill ${code(entry.name)}`;
      await this.#askUser(READ_SKILL_FILE, summary, { uri }, crossing);
    }
    return this.#fetch(loaded, uri);
  }

  /** A list may be partial, so the server is asked about a URI that is not in it. */
  async #entryOf(uri: string, conversation: object): Promise<SkillEntry> {
    if (!this.#entries.find(uri)) {
      // The model wrote this URI, and could have put anything from its context in it.
      const summary = 'ask for an unlisted skill';
      await this.#askUser(LOAD_SKILL, summary, { uri }, this.#crossings(conversation));
      await this.#entries.ask('skills/get', { uri });
    }
    const skill = this.#entries.find(uri);
    if (!skill) throw new Error('The server did not send the entry of that skill.');
    const text = this.#entries.objectionTo(skill);
    if (text === undefined) return skill;
    await this.#entries.report({ what: 'declined', skill: skill.uri, text });
    throw new Error(
      'The host has declined that skill: its entry is not valid, or it is too large.',
    );
  }

  /** One server's skill must not cause a read from another, unless the user allows that very read. */
  #crossings(conversation: object): string[] {
    const { server } = this.#context;
    const others = (LOADED.get(conversation) ?? []).filter((each) => each.server !== server);
    return [...new Set(others.map((each) => each.server.name))].map(
      (other) =>
        `The model has a skill from ${code(other)}, which may be what sends it to ${code(server.name)}.`,
    );
  }

  async #askUser(
    tool: string,
    summary: string,
    shown: JsonObject,
    cautions: string[],
  ): Promise<void> {
    const { host, server } = this.#context;
    const isAllowed = await host.user.askForConsent({
      server: server.name,
      tool,
      arguments: shown,
      extension: 'skills',
      summary,
      ...(cautions.length > 0 && { cautions }),
    });
    if (!isAllowed) throw new Error(DENIED);
  }

  /** Resolves with a file's text as the model gets it, once it has passed every check. */
  async #fetch(loaded: Loaded, uri: string): Promise<string> {
    const { server, entry } = loaded;
    const copy = entry.isDynamic ? undefined : this.#copies.get(keyOf(uri));
    const isKept = copy !== undefined && !verifyFile(entry, uri, copy).mismatch;
    const result = isKept ? copy : await this.#readFromServer(entry, uri);
    const verification = verifyFile(entry, uri, result);
    if (verification.mismatch) await this.#refuse(entry, uri, verification, MISMATCH);

    const { size = 0, digest } = verification;
    const path = pathIn(entry.uri, uri) ?? uri;
    const file = { skill: entry.uri, file: uri, digest };
    const found = `${isKept ? 'The host’s copy of ' : ''}${path} has ${count(size, 'byte')}.`;
    const alsoFrontMatter =
      path === MAIN_FILE ? ' Its front matter is the same as its entry’s.' : '';
    if (entry.isDynamic) {
      if ((loaded.bytesRead += size) > SKILL_LIMITS.bytes) {
        const text = `Its files have gone past the limit of ${wordSize(SKILL_LIMITS.bytes)}.`;
        await this.#entries.report({ what: 'declined', skill: entry.uri, text });
        throw new Error(text);
      }
      await this.#entries.report({ what: 'unverified', ...file, text: found + alsoFrontMatter });
    } else {
      this.#copies.set(keyOf(uri), result);
      const text = `${found} Its size and digest are as listed.${alsoFrontMatter}`;
      await this.#entries.report({ what: 'verified', ...file, listed: digest, text });
    }

    const text = textOf(contentsOf(uri, result));
    if (text === undefined)
      throw new Error(`That file is not text. It has ${count(size, 'byte')}.`);
    return withOrigin(server.name, entry, path, text);
  }

  async #readFromServer(entry: SkillEntry, uri: string): Promise<SentResult> {
    const { host, server } = this.#context;
    const asked = { method: 'resources/read', params: { uri }, withProgress: false };
    try {
      return await askServer(server, host.user, asked);
    } catch (error) {
      // The server may have dropped the file since it gave the entry.
      if (error instanceof RequestFailure && error.code !== undefined) await this.#refresh(entry);
      throw error;
    }
  }

  async #refuse(
    entry: SkillEntry,
    file: string,
    found: Verification,
    reason: string,
  ): Promise<never> {
    const { digest, mismatch } = found;
    const listed = listedFile(entry, file)?.digest;
    await this.#entries.report({
      what: 'mismatch',
      skill: entry.uri,
      file,
      text: `${pathIn(entry.uri, file) ?? file} is refused. ${mismatch?.message ?? ''}`,
      ...(listed !== undefined && { listed }),
      ...(digest !== undefined && { digest }),
    });
    await this.#refresh(entry);
    throw new Error(reason);
  }

  /** The entry may only be out of date. If the server will not say, the first refusal stands. */
  async #refresh(entry: SkillEntry): Promise<void> {
    await this.#entries.ask('skills/get', { uri: entry.uri }).catch(() => undefined);
    await this.#refuseIfChanged(entry);
  }

  async #refuseIfChanged(held: SkillEntry): Promise<void> {
    const key = keyOf(held.uri);
    const fingerprint = fingerprintOf(held);
    const isSame = fingerprintOf(this.#entries.find(held.uri) ?? held) === fingerprint;
    if (isSame && this.#approvals.get(key) === fingerprint) return;
    this.#approvals.set(key, REVOKED);
    const text = `The entry of ${held.name} is not the one that you allowed.`;
    await this.#entries.report({ what: 'changed', skill: held.uri, text });
    throw new Error(CHANGED);
  }
}

/** A listed file is asked for as its entry spells it. */
function uriOf(entry: SkillEntry, path: string): string {
  const resolved = URL.canParse(path, entry.uri) ? new URL(path, entry.uri).href : path;
  const listed = entry.files.find((file) => file.path === path) ?? listedFile(entry, resolved);
  return listed?.uri ?? resolved;
}
