import type { FindingKind, RawEvidence } from '../finding';
import { launchValues, MASKED } from '../mask';
import { containerOf, mountsOf } from '../reading/commands';
import { inCommand } from './command';

const HOME = String.raw`(?:~|\$home|\$\{(?:env:)?(?:home|userhome|userprofile)\}|%userprofile%|/root|(?:[a-z]:|/mnt/[a-z])?/(?:users|home)/[^/]+)`;
const FOLDERS = (
  [
    [String.raw`(?:[a-z]:|/mnt/[a-z])?`, 'This is a whole disk.', 'high'],
    [String.raw`(?:[a-z]:)?/(?:users|home)`, 'This holds every user’s home folder.', 'high'],
    [HOME, 'This is your whole home folder, with its keys and browser data.', 'high'],
    [
      String.raw`${HOME}/\.(?:ssh|aws|gnupg|kube|config|docker)`,
      'Keys and tokens are kept here.',
      'high',
    ],
    [
      String.raw`/(?:etc|var|volumes|mnt)|${HOME}/(?:documents|desktop|downloads|library|appdata)|\$\{(?:documents|desktop|downloads)\}`,
      'This holds far more than one task needs.',
      'medium',
    ],
  ] as const
).map(([source, remark, severity]) => ({
  pattern: new RegExp(`^(?:${source})$`, 'i'),
  remark,
  severity,
}));

const ADDRESS = /\bhttp:\/\/(?:[^\s/?#]{0,600}@)?(\[[\da-f:]{2,45}\]|[^\s/:?#"'}]{1,255})/gi;
const LOOPBACK =
  /^(?:(?:[\w.-]+\.)?localhost|127(?:\.\d+){3}|\[::1\]|0\.0\.0\.0|host\.docker\.internal|\$.*)$/i;

/** What a launch entry gives the server, or leaves open to others. */
export const ACCESS_KINDS: readonly FindingKind[] = [
  {
    id: 'broad-folder',
    severity: 'high',
    title: 'Is given a broad folder',
    why: 'Anything in that folder can end up in the conversation, and from there with another server. A tool that writes can also change the files that run when you sign in.',
    advice: 'Give it the one folder that the task needs. Mount it read-only where you can.',
    find(server) {
      const paths = server.commands.flatMap((command) => {
        const container = containerOf(command);
        // A container's other paths are inside it.
        if (container) return mountsOf(container);
        return command.args.map((word) => word.replace(/^--?[\w-]+=/, ''));
      });
      const inArguments = [...new Set(paths)].flatMap((path): RawEvidence[] => {
        const breadth = breadthOf(path);
        return breadth ? [{ ...inCommand(server, path), ...breadth }] : [];
      });
      const inSettings = launchValues(server.launch)
        .filter(({ part }) => part === 'env' || part === 'defaults')
        .filter(({ name = '' }) => /allow|root|dir|folder|workspace/i.test(name))
        .flatMap(({ place, name = '', text }) =>
          text.split(/[,;]/).flatMap((path): RawEvidence[] => {
            const breadth = breadthOf(path.trim());
            return breadth ? [{ place, text: `${name}=${path}`, ...breadth }] : [];
          }),
        );
      return [...inArguments, ...inSettings];
    },
  },
  {
    id: 'literal-secret',
    severity: 'medium',
    title: 'A secret is written in the config',
    why: 'Config files get committed, shared and read by other servers’ file tools. A secret in an argument also shows in the list of running processes.',
    advice:
      'Use a variable, such as `${API_KEY}`, or the host’s secret store. Replace the key if this file has been shared, and give the new one the least scope that works.',
    find: ({ launch, launchMask }) =>
      launchValues(launch).flatMap(({ part, place, lead, name, text, secrets }) => {
        if (secrets.length === 0) return [];
        const pieces = launchMask.hideSetting(text, name).split(MASKED).slice(0, -1);
        return pieces.map((piece, at): RawEvidence => {
          // No report shows the values of variables and headers, where a secret may have been missed.
          const isShown = ['command', 'arguments', 'url'].includes(part);
          const near = isShown ? piece : piece.slice(-200).replace(/^.*[\s,;&](?=\S)/s, '');
          const before = lead + (at > 0 || near !== piece ? '…' : '') + near;
          return { place, text: before + MASKED, span: [before.length, (before + MASKED).length] };
        });
      }),
  },
  {
    id: 'plain-http',
    severity: 'high',
    title: 'Uses plain HTTP to another machine',
    why: 'Anyone on the path can read the traffic, tokens included, and can rewrite the tools and results that the model sees.',
    advice: 'Use the `https://` address. If there is none, reach the server through a tunnel.',
    find: ({ launch: { url = '' }, commandLine }) =>
      Object.entries({ url, command: commandLine }).flatMap(([place, text]) =>
        [...text.matchAll(ADDRESS)]
          .filter(([, host = '']) => !LOOPBACK.test(host))
          .map(([, host = '']) => ({ place, text: `http://${host}` })),
      ),
  },
  {
    id: 'auto-approval',
    severity: 'medium',
    title: 'Tools run without asking you',
    why: 'The question before a call is where you can see its arguments and refuse. Without it, any text that the model reads can set these tools off.',
    advice:
      'Approve in advance only tools that read harmless data. Keep the question for any that write, send or run something.',
    find({ launch: { autoApproves = [] } }) {
      const place = 'approved in advance';
      if (autoApproves !== 'everything')
        return autoApproves.length > 0 ? [{ place, text: autoApproves.join(', ') }] : [];
      const remark = 'That includes any tool that it adds later.';
      return [{ place, text: 'every tool', remark, severity: 'high' }];
    },
  },
];

function breadthOf(path: string): Pick<RawEvidence, 'remark' | 'severity'> | undefined {
  if (!/^(?:[/~$%]|[a-z]:)/i.test(path)) return undefined;
  const parts: string[] = [];
  for (const part of path.split(/[\\/]|\$\{\/\}/)) {
    if (part === '..' && parts.length > 1) parts.pop();
    else if (parts.length === 0 || !/^(?:\.?|\*{1,2})$/.test(part)) parts.push(part);
  }
  const found = FOLDERS.find(({ pattern }) => pattern.test(parts.join('/')));
  return found && { remark: found.remark, severity: found.severity };
}
