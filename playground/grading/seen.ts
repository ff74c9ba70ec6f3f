import { missingReturnIn } from '../analysis/explain/missing-return';
import { faultInResult } from '../analysis/explain/refused-result';
import { pick } from '../protocol/json';
import { isInputRequired } from '../protocol/message';
import { asEntries, asList, asString, type SentParams, type SentResult } from '../protocol/sent';
import { shorten } from '../protocol/shorten';
import type { TraceEvent, WireEvent } from '../trace/events';
import { wireText } from '../trace/wire-text';

/** A message in a check's run. A check that it fails points at it. */
export class Seen {
  constructor(
    readonly event: WireEvent & Pick<TraceEvent, 'time'>,
    readonly position: number,
    readonly fail: (reason: string) => never,
    /** Older revisions have no `resultType`. */
    readonly isFromOlder: boolean,
  ) {}

  /** When it crossed the wire, in milliseconds on the run's clock. */
  get time(): number {
    return this.event.time;
  }

  /** @example reply.pick('result', 'isError') */
  pick(...path: string[]): unknown {
    return pick(this.event.message, ...path);
  }

  /** The text blocks of a tool's result, or the texts of a resource. */
  get text(): string {
    const result = this.#result;
    return [...asList(result?.content), ...asList(result?.contents)]
      .flatMap((block) => asString(block?.text) ?? [])
      .join('\n');
  }

  get #result(): SentResult {
    return this.event.message?.result;
  }

  /** What a response comes to, in words that finish "…but got". */
  get summary(): string {
    const { message, response } = this.event;
    const { result, error } = message ?? {};
    const fault = faultInResult(error);
    if (fault) return `an error, since your handler did not return a valid result (${fault})`;
    const complaint = shorten(asString(error?.message) ?? '');
    if (typeof error?.code === 'number') return `error ${error.code}, “${complaint}”`;
    if (isInputRequired(message)) return '`input_required`';
    if (result?.isError === true) return `\`isError\`, “${shorten(this.text)}”`;
    if (this.text) return `“${shorten(this.text)}”`;
    if (response && response.status !== 200) return `HTTP ${response.status}`;
    return `“${shorten(result === undefined ? wireText(this.event) : JSON.stringify(result))}”`;
  }

  expect(holds: boolean, reason: string): this {
    // The SDK makes an error of that, which must not pass for an error that the check wanted.
    const forgotten = missingReturnIn(this.event.message);
    if (forgotten) this.fail(forgotten);
    return holds ? this : this.fail(reason);
  }

  /** `what` names the request, as in "Converting 20 °C". */
  expectSuccess(what: string): this {
    const result = this.#result;
    this.expect(
      result === undefined || this.isFromOlder || result?.resultType !== undefined,
      `${what} gave a result with no \`resultType\`, which every result must have.`,
    );
    const isComplete = result !== undefined && (result?.resultType ?? 'complete') === 'complete';
    return this.expect(
      isComplete && result?.isError !== true,
      `${what} should succeed, but got ${this.summary}.`,
    );
  }

  /** Gives the one form that an `input_required` result asks the user to fill in. */
  expectForm(what: string): SentParams {
    const [first, ...others] = asEntries(this.#result?.inputRequests).map(([, request]) => request);
    this.expect(first !== undefined, `${what} should ask the user, but got ${this.summary}.`);
    this.expect(
      others.length === 0 && first?.params?.requestedSchema !== undefined,
      `${what} should put one form in \`inputRequests\`, and nothing else.`,
    );
    return first?.params;
  }

  expectToolError(what: string): this {
    return this.expect(
      this.#result?.isError === true,
      `${what} should give a result with \`isError: true\`, but got ${this.summary}.`,
    );
  }
}
