import { Fragment, type ReactNode } from 'react';
import { CopyButton } from '@/components/ui/CopyButton';
import { explainHeader } from '@/playground/analysis/explain/headers';
import { escapeJson } from '@/playground/protocol/escapes';
import type { WireEvent } from '@/playground/trace/events';
import { wireText } from '@/playground/trace/wire-text';
import { Explained } from '../json/Explained';
import { LongText } from '../LongText';
import styles from './WireText.module.css';

const REASONS: Partial<Record<number, string>> = {
  200: 'OK',
  201: 'Created',
  202: 'Accepted',
  302: 'Found',
  303: 'See Other',
  400: 'Bad Request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not Found',
  405: 'Method Not Allowed',
  500: 'Internal Server Error',
};

/** Exactly what crossed the wire, with line endings made visible. */
export function WireText({ event }: { event: WireEvent }): ReactNode {
  const { request, response } = event;
  const head = request ?? response;
  const body = wireText(event);
  const startLine = request
    ? `${request.method} ${request.url}`
    : response && `${response.status} ${REASONS[response.status] ?? ''}`;

  function whole(): string {
    const headers = Object.entries(head?.headers ?? {}).map(([name, value]) => `${name}: ${value}`);
    return head ? [startLine, ...headers, '', body].join('\n') : body;
  }

  return (
    <div className={styles.wire}>
      <CopyButton className={styles.copy} text={whole} />
      {head && (
        <div className={styles.head}>
          <div className={styles.startLine}>{startLine} </div>
          {Object.entries(head.headers).map(([name, value]) => (
            <div key={name} data-mcp={name.startsWith('mcp-') || undefined}>
              <span className={styles.name}>
                <Explained explanation={explainHeader(name)}>{name}</Explained>:
              </span>{' '}
              <LongText text={value} />
            </div>
          ))}
        </div>
      )}
      {body && (
        <div>
          <LongText text={body} format={withVisibleLineEnds} />
        </div>
      )}
    </div>
  );
}

function withVisibleLineEnds(text: string): ReactNode {
  return text.split(/(\r\n|\r|\n)/).map((part, position) =>
    position % 2 === 0 ? (
      part
    ) : (
      <Fragment key={position}>
        <span className={styles.lineEnd}>{escapeJson(part)}</span>
        {'\n'}
      </Fragment>
    ),
  );
}
