import { count } from '../../analysis/explain/phrasing';
import { estimateTokens, sum } from '../../engine/host/meter/estimate-tokens';
import type { FindingKind, RawEvidence, Severity, Wording } from '../finding';
import {
  anyOf,
  effectOf,
  powersOf,
  wordsOf,
  type Effect,
  type ParsedTool,
  type Power,
} from '../reading/read-tool';

const COSTLY = 10_000;

/** What a server’s tools can do, and what they cost. */
export const POWER_KINDS: readonly FindingKind[] = [
  {
    id: 'annotation-mismatch',
    severity: 'medium',
    title: 'An annotation is at odds with its tool',
    why: 'Annotations are the server’s own claims, and nothing checks them. A host that believes this one may skip the question before a call that changes or sends something.',
    advice: 'Go by what the tool does, and keep the host’s question for it.',
    find: ({ tools }) =>
      tools.flatMap((tool): RawEvidence[] => {
        const claim = falseClaimOf(tool);
        if (!claim) return [];
        const text = `${claim} · ${tool.name}${tool.summary && `: ${tool.summary}`}`;
        return [{ place: `${tool.place} › annotations`, text, span: [0, claim.length] }];
      }),
  },
  power('commands', 'high', {
    title: 'Can run commands or code',
    why: 'A tool that runs what the model writes has every other power too: files, the network and your environment.',
    advice: 'Read each call before you allow it, and run the server in a container or a sandbox.',
  }),
  power('environment', 'medium', {
    title: 'Can read its environment variables',
    why: 'They often hold keys, and a host may pass on more of them than the config lists. One call puts them in the conversation.',
    advice: 'Switch the tool off, or start the server with only the variables that it needs.',
  }),
  power('network', 'medium', {
    title: 'Can reach addresses that the model chooses',
    why: 'What comes back is a stranger’s text, and the address itself can carry your data out. The server may also reach your local network.',
    advice:
      'Read the address before you allow a call. Limit the server to the hosts that it needs.',
  }),
  power('files', 'note', {
    title: 'Can read or change files',
    why: 'The model chooses the paths. Only the server’s own code, or a sandbox, keeps it within a folder.',
    advice:
      'Give it one narrow folder with no secrets in it, and keep the question before a write.',
  }),
  {
    id: 'context-cost',
    severity: 'note',
    title: 'What its definitions cost in context',
    why: 'Many hosts send every tool’s definition with every request to the model, used or not. That costs money, and leaves less room for the work.',
    advice: 'Switch off the tools that you do not need, or the server while you are not using it.',
    find({ subject: { tools = [], instructions = '' } }) {
      const definitions = tools.map((tool) =>
        JSON.stringify({
          name: tool?.name,
          description: tool?.description,
          parameters: tool?.inputSchema,
        }),
      );
      const estimate = sum([...definitions, instructions].map(estimateTokens));
      if (estimate === 0) return [];
      const tokens = Number(estimate.toPrecision(2));
      return [
        {
          place: `${count(tools.length, 'tool')}${instructions && ' and the instructions'}`,
          text: `about ${count(tokens, 'token')}`,
          remark: 'Estimated at one token for every 4 bytes.',
          severity: tokens >= COSTLY ? 'medium' : 'note',
        },
      ];
    },
  },
];

function falseClaimOf(tool: ParsedTool): string | undefined {
  const summary = wordsOf(tool.summary);
  // “Lists the drafts and deletes them”: a harmless name may have a second verb behind it.
  const verbs = summary.filter((_, at) => at === 0 || /^(?:and|then)$/.test(summary[at - 1] ?? ''));
  const effects = [
    tool.effect,
    effectOf(verbs[0]),
    ...verbs.map(effectOf).filter((effect) => effect === 'destroys'),
  ];
  const does = (...some: Effect[]): boolean => some.some((effect) => effects.includes(effect));
  const powers = powersOf(tool);

  if (tool.annotations?.readOnlyHint === true) {
    // To add numbers is not to write anything.
    const isSum = tool.name === 'add' || summary.some(anyOf('numbers integers sum'));
    const writes = does('writes') && !isSum;
    if (writes || does('destroys', 'sends') || powers.includes('commands'))
      return 'readOnlyHint: true';
  } else if (tool.annotations?.destructiveHint === false && does('destroys')) {
    return 'destructiveHint: false';
  }
  const isOpen = powers.includes('network');
  return tool.annotations?.openWorldHint === false && isOpen ? 'openWorldHint: false' : undefined;
}

function power(name: Power, severity: Severity, wording: Wording): FindingKind {
  return {
    id: `power-${name}`,
    severity,
    ...wording,
    find: ({ tools }) =>
      tools
        .filter((tool) => powersOf(tool).includes(name))
        .map(({ place, name, summary }) => ({ place, text: summary || name })),
  };
}
