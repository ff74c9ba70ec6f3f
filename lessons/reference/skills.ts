import type { ReferenceSection } from './entry';

const LOADING = 'load-a-skill';

export const skills: ReferenceSection = {
  id: 'skills-extension',
  title: 'Skills',
  introduction:
    'An extension, with which a server offers folders of instructions for the model. Their files are ordinary resources.',
  entries: [
    {
      name: 'io.modelcontextprotocol/skills',
      label: 'Server only',
      text: 'What a server declares under `extensions`. A client declares nothing, and asks for skills only after it has seen this.',
      spec: 'extension/skills#capability-negotiation',
      run: { scenario: LOADING, at: 'result:server/discover' },
      rules: [
        'The server MUST also declare `resources`, and MUST answer `skills/list` and `skills/get`.',
        'Its one setting is `directoryRead`, which is false if it is left out.',
      ],
      examples: [
        {
          scenario: LOADING,
          at: 'result:server/discover',
          title: 'Capabilities',
          field: 'result.capabilities',
        },
      ],
    },
    {
      name: 'skills/list',
      text: 'Gets an entry for each skill, in pages, with `ttlMs` and `cacheScope`. The list may be partial, or empty.',
      spec: 'extension/skills#listing-skills',
      run: { scenario: LOADING, at: 'request:skills/list' },
      rules: [
        'An entry’s `uri` MUST end in the skill’s name and `/SKILL.md`. The scheme SHOULD be `skill://`, but no scheme makes a resource a skill.',
        'Its `frontmatter` MUST have the same content as the top of that file, with at least `name` and `description`.',
        'Its `resources` MUST list every file once, each with `uri`, `digest` and `size`. If the files are generated, it is the string `"dynamic"`.',
        'A `digest` is `sha256:` and 64 lowercase hexadecimal digits. A `size` is in bytes.',
        'A skill SHOULD have at most 512 files and 16 MiB. A host MUST be able to load one of that size.',
      ],
      examples: [{ scenario: LOADING, at: 'result:skills/list', title: 'Result' }],
    },
    {
      name: 'skills/get',
      text: 'Gets the current entry of one skill, listed or not, by the `uri` of its `SKILL.md`. An unknown one gets -32602.',
      spec: 'extension/skills#getting-a-skill',
      run: { scenario: 'skill-folder', at: 'request:skills/get' },
      examples: [
        { scenario: 'skill-folder', at: 'request:skills/get', title: 'Request' },
        { scenario: 'skill-folder', at: 'result:skills/get', title: 'Result' },
      ],
    },
    {
      name: 'resources/directory/read',
      label: 'Optional',
      text: 'Lists what is directly in one folder, in pages. A client MUST NOT send it unless the server declares `directoryRead`.',
      spec: 'extension/skills#reading-directories',
      run: { scenario: 'skill-folder', at: 'request:resources/directory/read' },
      rules: [
        'A folder’s URI has no slash at its end, and its type is `inode/directory`. Any other URI gets -32602.',
        'The result does not add to a skill’s entry. A host MUST NOT read a file that the entry lacks.',
      ],
      examples: [
        { scenario: 'skill-folder', at: 'result:resources/directory/read', title: 'Result' },
      ],
    },
    {
      name: 'Loading a skill',
      isTopic: true,
      text: 'A host lets a skill into the model’s context in stages, and checks each file first. A plain `resources/read` loads nothing.',
      spec: 'extension/skills#integrity-and-verification',
      run: { scenario: LOADING, at: 'skills:verified' },
      isOrdered: true,
      rules: [
        'Show the model each skill’s name, description and server. The host MUST NOT fetch a file yet.',
        'When the model wants one, the host MAY ask the user. An approval that it keeps MUST be bound to the entry’s files and digests.',
        'Read `SKILL.md`. Its size, its digest and its front matter MUST all be checked against the entry.',
        'Give the model the text, which MUST be marked with the host’s own name for the server.',
        'Read a supporting file when the model asks for it, if that same entry lists it, and check it too.',
      ],
    },
    {
      name: 'A skill that has changed',
      isTopic: true,
      text: 'A host MUST NOT use a file that fails its check. It asks for the entry again, and if that differs, the user’s approval is revoked.',
      spec: 'extension/skills#verification-on-read',
      run: { scenario: 'skill-mismatch', at: 'skills:mismatch' },
    },
    {
      name: 'What a skill may not do',
      isTopic: true,
      text: 'A skill is untrusted text. Its digests come from the same server, so a match is no reason to trust it.',
      spec: 'extension/skills#security-considerations',
      run: { scenario: LOADING, at: 'consent-request' },
      rules: [
        'It MUST NOT get code run on the host, or have its `allowed-tools` honoured, unless the user approves that for this skill.',
        'It MUST NOT cause a read from another server, unless the user approves that read and is told of both servers.',
        'It MUST NOT quietly take the place of another skill with the same name.',
        'Its approval does not cover a skill that is nested in its folder.',
      ],
    },
  ],
};
