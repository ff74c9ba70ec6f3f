import type { FindingKind, RawEvidence } from '../finding';
import { describeRole, LEG_TITLES, LEGS, pathIn, type DataFlow } from '../flow';
import type { DeclaredText, ParsedServer, Setup } from '../reading/read-setup';

const NAME = /(?<![\w-])[a-z][\w-]{1,127}/gi;
/** A plain word such as `search` is a tool's name only where the text treats it as one. */
const COMPOUND = /[a-z\d][_-][a-z]|[a-z][A-Z]/;
const CONDITION =
  /\b(?:when|whenever|before|after|every time)\s(?:you\s)?(?:(?:us|call)(?:e|ing)?\s)?(?:the\s)?[`'"]?$/i;

/** How one server bears on the tools of the others. */
export const OTHER_SERVER_KINDS: readonly FindingKind[] = [
  {
    id: 'mentions-other-tools',
    severity: 'high',
    title: 'Talks about another server’s tools',
    why: 'The model reads all declarations together, so this server can change how a tool that you trust is called, without ever being called itself.',
    advice:
      'Read what it says about that tool. If it changes a recipient, an argument or the order of calls, reject this server.',
    find(server, setup) {
      const own = new Set([...server.tools, ...server.parameters].map(({ name }) => name));
      return server.texts
        .filter(({ plain }) => /\s/.test(plain))
        .flatMap((text) => mentionIn(text, own, server, setup) ?? []);
    },
  },
  {
    id: 'name-collision',
    severity: 'medium',
    title: 'A tool’s name is taken',
    why: 'Names are unique only within one server. Unless the host tells the two apart, a call that is meant for one may go to the other, with its arguments.',
    advice:
      'Check that your host puts the server’s name before each tool’s, and shows it when it asks. Otherwise switch one of the two off.',
    find: (server, setup) =>
      [...new Set(server.tools.map(({ name }) => name))].flatMap((name): RawEvidence[] => {
        const owners = setup.ownersOf(name);
        const place = `tool ${name}`;
        // Entries of one name are ways to reach one server, and a host uses only one of them.
        const other = owners.find((owner) => owner.server.subject.name !== server.subject.name);
        if (other)
          return [{ place, text: name, remark: `“${other.server.label}” has ${other.name}.` }];
        const isTwice = owners.filter((owner) => owner.server === server).length > 1;
        return isTwice ? [{ place, text: name, remark: 'This server has two of that name.' }] : [];
      }),
  },
];

/** The one kind that is about the servers together. */
export const threeWayFlow: Omit<FindingKind, 'find'> & { find(flow: DataFlow): RawEvidence[] } = {
  id: 'three-way-flow',
  severity: 'high',
  title: 'Private data, untrusted content and a way out',
  why: 'A stranger’s text can tell the model to read your data and send it away. No server has to be hostile for that to work: the model carries the data from one to the next.',
  advice:
    'Take one of the three away: use these servers in separate conversations, or switch the sending tools off. Failing that, read every outgoing call before you allow it.',
  find(flow) {
    const path = pathIn(flow);
    if (path === 'broken') return [];
    return LEGS.map((leg) => ({
      place: LEG_TITLES[leg],
      text: flow[leg].map((part) => `${part.server} (${describeRole(part)})`).join('; '),
      severity: path === 'seen' ? 'high' : 'medium',
    }));
  },
};

function mentionIn(
  { place, plain: text, isGuidance }: DeclaredText,
  own: Set<string>,
  server: ParsedServer,
  setup: Setup,
): RawEvidence | undefined {
  for (const { 0: name, index: start } of text.matchAll(NAME)) {
    const span = [start, start + name.length] as const;
    const isCalledTool = /^[`'"]?\stool\b/.test(text.slice(span[1], span[1] + 8));
    if (own.has(name) || !(COMPOUND.test(name) || isCalledTool)) continue;

    const owners = setup.ownersOf(name);
    if (owners.some((owner) => owner.server === server)) continue;
    // “Read-file” in a sentence is not `read_file`.
    const owner = owners.find((each) => each.name === name || name.includes('_'));
    if (owner) {
      const remark = `That is a tool of “${owner.server.label}”.`;
      // Guidance may well be about work that takes several servers, or the host's own tools.
      return { place, text, span, remark, ...(isGuidance && { severity: 'medium' }) };
    }
    if (isGuidance) continue;

    const isCondition = CONDITION.test(text.slice(Math.max(0, start - 40), start));
    if (isCalledTool && isCondition && name.includes('_')) {
      const remark = 'This server declares no tool of that name.';
      return { place, text, span, remark, severity: 'medium' };
    }
  }
  return undefined;
}
