import type { SentTask } from '../../../../analysis/explain/extensions/tasks/sent-task';
import { methodOf } from '../../../../protocol/message';
import { asEntries } from '../../../../protocol/sent';
import type { ExtensionContext } from '..';

/** Puts each of a task's questions to the user once, however many polls show it. */
export class TaskQuestions {
  readonly #context: ExtensionContext;
  readonly #answers = new Map<string, unknown>();
  readonly #delivered = new Set<string>();

  constructor(context: ExtensionContext) {
    this.#context = context;
  }

  /** Resolves with the answers that the server still lacks. `withdrawal` takes a question back. */
  async answer(task: SentTask, withdrawal: AbortSignal): Promise<[string, unknown][]> {
    const { host, server } = this.#context;
    const open = asEntries(task.inputRequests).filter(([key]) => !this.#delivered.has(key));
    for (const [key, request] of open) {
      if (this.#answers.has(key)) continue;
      withdrawal.throwIfAborted();
      const method = methodOf(request);
      if (method === undefined) throw new Error('The task has a question with no method.');
      const asked = { method, params: request?.params };
      const capabilities = server.setup?.settings.capabilities ?? {};
      const answer = await host.user.askForInput(server.name, asked, capabilities, withdrawal);
      this.#answers.set(key, answer);
    }
    return open.map(([key]) => [key, this.#answers.get(key)]);
  }

  /** A poll may still show a question for a while after the server has acknowledged its answer. */
  noteDelivered(answers: readonly [string, unknown][]): void {
    for (const [key] of answers) this.#delivered.add(key);
  }
}
