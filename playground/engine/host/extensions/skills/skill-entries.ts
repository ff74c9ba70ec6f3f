import * as z from 'zod';
import type { SkillEvent } from '../../../../analysis/explain/extensions/skills/in-context';
import { keyOf } from '../../../../analysis/explain/extensions/skills/skill-entry';
import { skillsIn, type Skill } from '../../../../analysis/explain/extensions/skills/skills-in';
import { offeringOf } from '../../../../analysis/explain/offerings';
import { objectionsTo } from '../../../../analysis/rules/extensions/skills/on-offer';
import { declaredExtensions } from '../../../../protocol/extensions';
import type { JsonObject } from '../../../../protocol/json';
import { methodOf } from '../../../../protocol/message';
import { readPages } from '../../read-pages';
import { failureEvent } from '../../request-failure';
import type { ExtensionContext } from '..';

/** Entries are judged one by one, so that a bad one does not cost the others. */
const ANY_RESULT = z.looseObject({});
/** The user gets a step for this many declined skills. The Use tab marks them all. */
const MOST_REPORTED = 5;

type WithoutPlace<Event> = Event extends unknown
  ? Omit<Event, 'type' | 'extension' | 'server'>
  : never;

/** What one server says of its skills. The entries themselves are kept by the trace. */
export class SkillEntries {
  readonly #context: ExtensionContext;
  /** Absent if the server gave the list no time to live. */
  #expires: number | undefined;
  #listedAt = 0;

  constructor(context: ExtensionContext) {
    this.#context = context;
  }

  /** A client asks for skills only once it has seen the server declare them. */
  get isDeclared(): boolean {
    const { gate, server } = this.#context;
    const { capabilities } = offeringOf(gate.trace, server.name) ?? {};
    return declaredExtensions(capabilities).includes('skills');
  }

  async ask(method: string, params: JsonObject): Promise<object> {
    const connection = await this.#context.server.connection();
    return connection.send((client, options) =>
      client.request({ method, params }, ANY_RESULT, options),
    );
  }

  /** Fetches every page, and resolves with the last. */
  async list(): Promise<object> {
    const { server, clock, gate } = this.#context;
    // While the host connects, `connection()` would wait for this very listing.
    const connection = server.current ?? (await server.connection());
    this.#listedAt = gate.trace.length;
    const { last, expires } = await readPages(connection, clock, 'skills/list', (params) =>
      connection.send((client, options) =>
        client.request({ method: 'skills/list', params }, ANY_RESULT, options),
      ),
    );
    this.#expires = expires;
    return last;
  }

  find(uri: string): Skill | undefined {
    const key = keyOf(uri);
    return this.#all.find((skill) => keyOf(skill.uri) === key);
  }

  /** The skills that the model may be offered. The user is told of the others. */
  async forModel(): Promise<Skill[]> {
    const { server, gate } = this.#context;
    if (this.#isStale)
      await this.list().catch((error: unknown) =>
        gate.pass(failureEvent(error, { server: server.name })),
      );

    const objections = objectionsTo(this.#all);
    for (const [{ uri }, text] of [...objections].slice(0, MOST_REPORTED))
      await this.report({ what: 'declined', skill: uri, text });
    return this.#all.filter((skill) => !objections.has(skill));
  }

  objectionTo(skill: Skill): string | undefined {
    return objectionsTo(this.#all).get(skill);
  }

  async report(event: WithoutPlace<SkillEvent>): Promise<void> {
    const { gate, server } = this.#context;
    const text = event.text.replaceAll('`', '"');
    await gate.pass({
      type: 'extension',
      extension: 'skills',
      server: server.name,
      ...event,
      text,
    });
  }

  get #all(): readonly Skill[] {
    return skillsIn(this.#context.gate.trace, this.#context.server.name);
  }

  /** Skills have no notification of their own. Their files are resources, so that one stands in. */
  get #isStale(): boolean {
    const { gate, clock, server } = this.#context;
    if (this.#expires !== undefined && this.#expires <= clock.now) return true;
    return gate.trace.events
      .slice(this.#listedAt)
      .some(
        (event) =>
          event.type === 'wire' &&
          event.server === server.name &&
          methodOf(event.message) === 'notifications/resources/list_changed',
      );
  }
}
