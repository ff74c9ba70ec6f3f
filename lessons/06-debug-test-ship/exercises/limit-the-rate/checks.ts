import type { Check, Trial } from '@/playground/grading/check';
import type { Seen } from '@/playground/grading/seen';
import type { ServerProbe } from '@/playground/grading/server-probe';

/** The learner's server, with a clock that counts seconds from its first call. */
class Texts {
  #second = 0;
  #calls = 0;

  constructor(readonly server: ServerProbe) {}

  static async start({ startServer }: Trial): Promise<Texts> {
    return new Texts(await startServer({ transport: 'http' }));
  }

  async expectSentAt(...seconds: number[]): Promise<void> {
    for (const second of seconds) (await this.#callAt(second)).expectSuccess(this.#lastCall);
  }

  async expectRefusedAt(second: number): Promise<Seen> {
    return (await this.#callAt(second)).expectToolError(this.#lastCall);
  }

  async expectCount(count: number): Promise<void> {
    const reply = (await this.server.call('count_sent')).expectSuccess('`count_sent`');
    reply.expect(
      reply.text === String(count),
      `${count} texts should have been sent, but \`count_sent\` gave ${reply.summary}.`,
    );
  }

  async #callAt(second: number): Promise<Seen> {
    const by = Math.round((second - this.#second) * 1000);
    if (by > 0) await this.server.decide({ type: 'move-clock', by });
    this.#second = second;
    return this.server.call('send_text', { text: `Text ${++this.#calls}` });
  }

  get #lastCall(): string {
    return `Call ${this.#calls}, at ${this.#second} seconds,`;
  }
}

const checks: Check[] = [
  {
    id: 'limits',
    title: 'Three calls send their texts. The fourth is a tool error, and sends nothing',
    async judge(trial) {
      const texts = await Texts.start(trial);
      await texts.expectSentAt(0, 0, 0);
      await texts.expectRefusedAt(0);
      await texts.expectCount(3);
      return 'Four calls came at once, and three texts were sent.';
    },
  },
  {
    id: 'any-minute',
    title: 'Each text counts for exactly 60 seconds from its own time',
    async judge(trial) {
      const texts = await Texts.start(trial);
      await texts.expectSentAt(0, 50, 55, 60);
      await texts.expectRefusedAt(61);
      await texts.expectRefusedAt(109.999);
      return 'At 60 seconds one place became free, and only one.';
    },
  },
  {
    id: 'says-when',
    title: 'The error says how many seconds to wait, rounded up',
    async judge(trial) {
      const texts = await Texts.start(trial);
      await texts.expectSentAt(0, 5, 10);
      for (const second of [13, 42.99]) {
        const wait = Math.ceil(60 - second);
        const reply = await texts.expectRefusedAt(second);
        reply.expect(
          reply.text.match(/-?\d+(\.\d+)?/g)?.includes(String(wait)) === true,
          `The oldest text was sent ${second} seconds ago, so the error should say ${wait}, but got ${reply.summary}.`,
        );
      }
      return 'The model could read that it had to wait 47 seconds, and later 18.';
    },
  },
  {
    id: 'refusals-are-free',
    title: 'A refused call does not count',
    async judge(trial) {
      const texts = await Texts.start(trial);
      await texts.expectSentAt(0, 0, 0);
      await texts.expectRefusedAt(30);
      await texts.expectSentAt(70, 70, 70);
      return 'After the wait, all three places were free again.';
    },
  },
];

export default checks;
