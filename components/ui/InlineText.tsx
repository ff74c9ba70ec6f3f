import type { ReactNode } from 'react';

/** A line may otherwise break after the dash of a flag or an error code. */
const UNBROKEN = { whiteSpace: 'nowrap' } as const;

/** Plain text in which `backticks` mark code. Nothing else is markup, so any text is safe. */
export function InlineText({ children }: { children: string }): ReactNode {
  return children.split('`').map((part, position) =>
    position % 2 === 1 ? (
      <code key={position} style={/^-\S{0,12}$/.test(part) ? UNBROKEN : undefined}>
        {part}
      </code>
    ) : (
      part
    ),
  );
}
