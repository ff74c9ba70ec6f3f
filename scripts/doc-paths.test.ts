import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';

const NOT_OURS = /^(node_modules|\.git|\.next|out|dist|deploy|test-results|playwright-report)$/;
/** `SKILL.md` is the name of a format, and not of a file here. */
const LOOKS_LIKE_A_PATH = /^(?!SKILL\.md$)[\w.<][\w.<>/-]*(\/|\.(tsx?|[cm]?js|mdx?|css))$/;
const UNDER_A_TOP_FOLDER = /^(\.ci|app|cli|components|docs|e2e|lessons|playground|scripts)\/\S*$/;

/** Paths that are not in a clone: built later, in a download, or somebody else's. */
const ELSEWHERE: Record<string, RegExp> = {
  'docs/configs.md': /^\.(vscode|cursor|gemini)\//,
  'docs/deploying.md': /^(out|_next|deploy)\//,
  'docs/rules.md': /^examples\/$/,
  'docs/samples.md': /^((src|test|dist|vendor)\/|bin\.js$)/,
  'docs/testing.md': /^(examples|extension|schema|docs\/specification)\//,
  'lessons/06-debug-test-ship/lesson.mdx': /^((src|test|dist|vendor)\/|bin\.js$)/,
};

/** Every file and folder, each with a slash before and after it. */
function list(folder = ''): string[] {
  return readdirSync(`./${folder}`, { withFileTypes: true }).flatMap((entry) => {
    if (NOT_OURS.test(entry.name)) return [];
    const name = `${folder}/${entry.name}`;
    return [`${name}/`, ...(entry.isDirectory() ? list(name) : [])];
  });
}

const ALL = list();
const PAGES = ALL.map((name) => name.slice(1, -1)).filter((name) =>
  /^(README\.md|docs\/.*\.md|lessons\/.*\.mdx)$/.test(name),
);

/** A page may leave out the start of a path, and write `<name>` for any name. */
function exists(path: string) {
  const start = UNDER_A_TOP_FOLDER.test(path) ? '^/' : '/';
  const pattern = path
    .replace(/\/$/, '')
    .replace(/[.*[\]]/g, '\\$&')
    .replace(/<\w+>/g, '[^/]+');
  const wanted = new RegExp(`${start}${pattern}/$`);
  return ALL.some((name) => wanted.test(name));
}

function missingPaths(text: string) {
  const quoted = [...text.replace(/^```.*?^```/gms, '').matchAll(/`([^`\n]+)`/g)]
    .map(([, code]) => code)
    .filter((code) => LOOKS_LIKE_A_PATH.test(code) || UNDER_A_TOP_FOLDER.test(code));
  const excerpted = [...text.matchAll(/<Excerpt\s[^>]*?file="([^"]+)"/g)].map(([, file]) => file);
  return [...new Set([...quoted, ...excerpted])].filter((path) => !exists(path));
}

it.each(PAGES)('every path in %s exists', (page) => {
  const missing = missingPaths(readFileSync(page, 'utf8'));
  expect(missing.filter((path) => !ELSEWHERE[page]?.test(path))).toEqual([]);
});

it('tells a path that is gone from one that is there, and from other code', () => {
  const text = `\`scripts/build.ts\`, \`site/build-site.ts\`, \`lessons/<number>-<slug>/\`, \`tools/call\`,
    \`playground/servers/\`, \`gone.ts\`, \`scripts/gone\`, \`uild.ts\`.
    <Excerpt
      title="Gone" file="lessons/gone.json" />`;
  expect(missingPaths(text)).toEqual([
    'playground/servers/',
    'gone.ts',
    'scripts/gone',
    'uild.ts',
    'lessons/gone.json',
  ]);
  expect(PAGES).toEqual(
    expect.arrayContaining(['README.md', 'docs/authoring.md', expect.stringMatching(/\.mdx$/)]),
  );
});
