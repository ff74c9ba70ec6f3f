import { EXTENSIONS } from '../../protocol/extensions';
import { ENDPOINT, OWNER, PORT, type Plan } from './project';

const CORS = `It listens to this computer alone, and refuses web pages of other origins. \`--cors ORIGIN\` lets one in.`;

const HOW_IT_STARTS = {
  either: `It then waits for a host on stdio, and Ctrl+C stops it. \`npm start -- --http ${PORT}\` serves Streamable HTTP at \`${ENDPOINT}\` instead. ${CORS}`,
  stdio: 'It then waits for a host on stdio, and Ctrl+C stops it.',
  http: `It then serves Streamable HTTP at \`${ENDPOINT}\`, and \`npm start -- --http PORT\` picks another port. ${CORS}`,
};

const STAND_INS = {
  login:
    '`src/stand-ins/made-up-login.js` treats whoever opens its pages as ada, a made-up user, so it refuses to be deployed. For real use, take `withMadeUpLogin` out of `src/main.ts`, and give the pages a login.',
  issuer:
    '`src/stand-ins/made-up-issuer.js` is an authorization server that signs anyone in as ada, a made-up user, so it refuses to be deployed. For real use, take `withMadeUpIssuer` out of `src/main.ts`, check the tokens of a real one, and give `check` such a token.',
  store:
    '`src/stand-ins/made-up-store.js` is a key-value service in memory, which starts unless `STORE_URL` names one. For real use, take `withMadeUpStore` out of `src/main.ts`, and keep the data in a database.',
};

const SERVED_BY_MAIN = [
  '- `src/main.ts` starts it.',
  '- `src/serving/` puts it on stdio or HTTP. Begin with `serve.ts`.',
];

const SERVED_BY_ITSELF = [
  '- It starts itself, on stdio alone. For HTTP too, have it default-export a function that returns the server instead, and download it again.',
];

const WATCHING = [
  'To see its messages while you edit, open it in the playground. This needs a clone of the course, in which you have run `npm start` once. The server restarts whenever you save.',
  '```sh\nnode /path/to/clone/cli/bin.js --watch src -- node_modules/.bin/tsx src/main.ts\n```',
];

const TESTING = [
  '## Test it',
  '`npm test` runs each `*.test.ts` in `test/`. `connect()` gives a test the SDK’s real client, joined to your server.',
  '`npm run check` builds the server, and checks its messages against the specification. It needs `building-with-mcp`, the course’s command. That is not on npm, so a package of that name there is somebody else’s. Install it from a clone of the course:',
  '```sh\nmkdir vendor\nnpm pack /path/to/clone --pack-destination vendor\nnpm install --save-dev ./vendor/building-with-mcp-*.tgz\n```',
  'Commit `vendor/` and `package-lock.json`. On GitHub, `.github/workflows/ci.yml` then runs the types, the tests and `check` at each push.',
];

const DEPLOYING = [
  '## Deploy it',
  'Run `npm run build`, and start `node bin.js --http` behind a proxy that provides HTTPS.',
  `| Variable | Meaning |
| --- | --- |
| \`PORT\` | The port, if \`--http\` names none. Default: ${PORT} |
| \`PUBLIC_ORIGIN\` | The origin that clients use, such as \`https://mcp.example.com\`. The \`Host\` and \`Origin\` checks then allow it |
| \`LISTEN_ADDRESS\` | Default: \`127.0.0.1\`. A container needs \`0.0.0.0\`. Any other than the default needs \`PUBLIC_ORIGIN\` |
| \`STATE_KEY\` | A key for \`src/server.ts\` to sign \`requestState\` with. Nothing is signed unless that file uses it. Give every replica the same 32 bytes or more. Default: random at each start |`,
  'Those checks are not a sign-in: whoever can reach the server can call it, unless its `middleware` asks for a token. A host of 2025-11-25 or earlier gets a session, which stays in one process’s memory until the host deletes it. So each request of that session has to reach the same replica.',
];

const PUBLISHING = [
  '## Publish it',
  `\`npm pack\` builds a tarball, to try in an empty folder. To publish, replace \`${OWNER}\` in \`package.json\` and \`server.json\`, write a description of at most 100 characters in \`server.json\`, choose a licence, and delete \`private\`. Run \`npm publish --access public\` first. Then send \`server.json\` to the [MCP Registry](https://modelcontextprotocol.io/registry/quickstart).`,
];

export function writeReadme(plan: Plan, config: string): string {
  const { folder, needs, transport, era, startsItself, extensions } = plan;
  const revisions =
    era === 'legacy' ? 'revision 2025-11-25 and earlier' : 'revision 2026-07-28, and older ones';
  // What a file that starts itself speaks is up to that file.
  const speaks = startsItself ? '' : `It speaks ${revisions}. `;

  return `${[
    `# ${folder}`,
    `An MCP server from the Building with MCP playground. ${speaks}You need Node 20.20 or later.`,
    '```sh\nnpm install\nnpm start\n```',
    HOW_IT_STARTS[transport ?? 'either'],
    '## Add it to a host',
    transport === 'http'
      ? 'Start the server, and put this in your host’s settings. It is also in `mcp.json`.'
      : `Put this in your host’s settings, with this folder’s full path for \`/path/to/${folder}\`. It is also in \`mcp.json\`. Do not have a host run \`npm start\`: npm prints a banner on stdout, which is for messages alone.`,
    `\`\`\`json\n${config}\`\`\``,
    'VS Code calls the outer key `servers`.',
    ...extensions.map((name) => {
      const { title, id, specification } = EXTENSIONS[name];
      return `It uses the [${title}](${specification}) extension, \`${id}\`. Not every host has that, so try the server in one that does not, too.`;
    }),
    '## Change it',
    [
      '- `src/server.ts` is the server, as it was in the editor. `npm run typecheck` checks its types.',
      ...(startsItself ? SERVED_BY_ITSELF : SERVED_BY_MAIN),
      ...needs.flatMap((need) => (need === 'pages' ? [] : `- ${STAND_INS[need]}`)),
    ].join('\n'),
    ...(startsItself || transport === 'http' ? [] : WATCHING),
    'It has no rate limiting, which a server needs before other people use it.',
    ...TESTING,
    ...(transport === 'stdio' ? [] : DEPLOYING),
    ...PUBLISHING,
  ].join('\n\n')}\n`;
}
