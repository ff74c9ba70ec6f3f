import type { ReactNode } from 'react';
import { InlineText } from '@/components/ui/InlineText';

const CODE = /(`[^`]*`?)/;
/** Such as a date or a file's name. A longer one might be wider than the slide. */
const HYPHENATED = /(?<!\S)(?=\S{0,29}-)(\S{2,30})(?!\S)/;
const UNBROKEN = { whiteSpace: 'nowrap' } as const;

/** A title or notes, in which `backticks` mark code. */
export function SlideText({ children }: { children: string }): ReactNode {
  return children
    .split(CODE)
    .map((part, at) =>
      at % 2 === 1 ? (
        <InlineText key={at}>{part}</InlineText>
      ) : (
        <WholeWords key={at}>{part}</WholeWords>
      ),
    );
}

/** A browser would break a line after any hyphen. */
export function WholeWords({ children }: { children: string }): ReactNode {
  return children.split(HYPHENATED).map((part, at) =>
    at % 2 === 1 ? (
      <span key={at} style={UNBROKEN}>
        {part}
      </span>
    ) : (
      part
    ),
  );
}
