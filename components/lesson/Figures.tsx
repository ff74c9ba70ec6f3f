import { format } from 'prettier';
import type { ReactNode } from 'react';
import { extensionMessageIn } from '@/playground/analysis/explain/extensions';
import { positionOf } from '@/playground/analysis/explain/step-of';
import { record } from '@/playground/content/record';
import { pick, pickText } from '@/playground/protocol/json';
import type { TraceEvent } from '@/playground/trace/events';
import type { Moment } from '@/playground/trace/scenario';
import { Figure } from './Figure';

interface RecordedProps extends Moment {
  scenario: string;
  title: string;
  /** The part of the message to show, with dots between keys or indexes. Left out, all of it. */
  field?: string;
}

/** A message or part of one, taken from a real run of a scenario while the site is built. */
export async function Recorded(props: RecordedProps): Promise<ReactNode> {
  const { scenario, title, field, at } = props;
  const event = await recordEventAt(scenario, props);
  const message = event?.type === 'wire' ? event.message : extensionMessageIn(event);
  const value = (field?.split('.') ?? []).reduce<unknown>(
    (part, key) => (Array.isArray(part) ? part[Number(key)] : pick(part, key)),
    message,
  );
  if (value === undefined) {
    const what = field ?? 'message';
    throw new Error(`<Recorded title="${title}">: "${scenario}" has no ${what} at "${at}".`);
  }

  const source = await format(JSON.stringify(value), { parser: 'json', printWidth: 62 });
  return <Figure title={title} origin="Recorded from the scenario" source={source} />;
}

interface RecordedHeadersProps extends Moment {
  scenario: string;
  title: string;
  /** The headers to show, with spaces between. */
  names: string;
}

/** Headers of an HTTP request or response, taken from a real run while the site is built. */
export async function RecordedHeaders(props: RecordedHeadersProps): Promise<ReactNode> {
  const { scenario, title, names, at } = props;
  const event = await recordEventAt(scenario, props);
  const head = event?.type === 'wire' ? (event.request ?? event.response) : undefined;

  const lines = names.split(' ').map((name) => {
    const value = pickText(head?.headers, name.toLowerCase());
    if (value === undefined) {
      throw new Error(
        `<RecordedHeaders title="${title}">: "${scenario}" has no ${name} at "${at}".`,
      );
    }
    return `${name}: ${value}`;
  });
  return <Figure title={title} origin="Recorded from the scenario" source={lines.join('\n')} />;
}

export async function recordEventAt(
  scenario: string,
  moment: Moment,
): Promise<TraceEvent | undefined> {
  const trace = await record(scenario);
  return trace.events[positionOf(trace, moment)];
}
