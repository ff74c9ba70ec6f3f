import type { Party, Step } from '../explain/step';
import { titleOf, type Lane } from './lanes';
import { printable, type Picture } from './picture';

const ARROWS = { request: '->>', response: '-->>', host: '-)', plumbing: '--)' };

/** The diagram as the source of a Mermaid `sequenceDiagram`. */
export function writeMermaid({ lanes, steps }: Picture): string {
  const idOf = (party: Party): string =>
    `p${lanes.all.findIndex(({ x }) => x === lanes.xOf(party))}`;

  function declare(...roles: Lane['role'][]): string[] {
    return lanes.all
      .filter(({ role }) => roles.includes(role))
      .map((lane) => {
        const name = lane.name ? `${titleOf(lane)} (${lane.name})` : titleOf(lane);
        return `participant ${idOf(lane)} as ${escape(name)}`;
      });
  }

  function draw({ from, to, line, label, detail, tone }: Step): string {
    const text = escape(detail ? `${label} · ${detail}` : label);
    if (idOf(from) === idOf(to)) return `Note over ${idOf(from)}: ${text}`;
    return `${idOf(from)}${tone === 'error' ? '--x' : ARROWS[line]}${idOf(to)}: ${text}`;
  }

  const lines = [
    ...declare('user', 'view', 'model'),
    'box Host',
    ...declare('host', 'client').map((line) => `  ${line}`),
    'end',
    ...declare('server'),
    ...steps.map(draw),
  ];
  return `sequenceDiagram\n${lines.map((line) => `  ${line}\n`).join('')}`;
}

/** Mermaid gives a meaning to much punctuation, so all but the harmless kinds become `#code;`. */
function escape(text: string): string {
  const escaped = printable(text).replace(
    /[^\p{L}\p{N} _.,/?!()+'·…-]/gu,
    (character) => `#${character.codePointAt(0) ?? 0};`,
  );
  // A line with no text after its colon does not parse.
  return escaped.trim() || '#160;';
}
