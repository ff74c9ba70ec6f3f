import { loader } from '@monaco-editor/react';
import { currentTheme, watchTheme } from '@/components/site/theme';
import { requireOwnRelease } from '@/components/ui/release';
import { sitePath } from '@/components/ui/site-url';
import { FONT } from './options';
import type * as Prebuilt from './prebuilt';
import type { editor } from './prebuilt';

type Monaco = typeof Prebuilt;

/** Written by scripts/generate/editor-project.ts. */
interface Project {
  compilerOptions: Parameters<Monaco['typescriptDefaults']['setCompilerOptions']>[0];
  files: { filePath: string; content: string }[];
}

const FOLDER = sitePath('/monaco');

let loading: Promise<void> | undefined;
let failures = 0;

/** Fetches Monaco from this site and sets it up, once for all the editors in a page. */
export function loadMonaco(): Promise<void> {
  loading ??= setUp().catch((error: unknown) => {
    loading = undefined;
    failures++;
    throw error;
  });
  return loading;
}

async function setUp(): Promise<void> {
  await requireOwnRelease();
  self.MonacoEnvironment = {
    getWorker: (_, label) =>
      new Worker(`${FOLDER}/${label === 'typescript' ? label : 'editor'}.worker.js`, {
        type: 'module',
      }),
  };

  // A browser remembers that a module's address failed, and would not ask for it again.
  const script = `${FOLDER}/editor.js${failures > 0 ? `?attempt=${failures}` : ''}`;
  const [monaco, project] = await Promise.all([
    import(/* turbopackIgnore: true */ script) as Promise<Monaco>,
    fetch(`${FOLDER}/project.json`).then((response) => response.json() as Promise<Project>),
    loadStyles(),
    // Monaco measures the font once. If it does not arrive, the fallback is the one to measure.
    document.fonts.load(`${FONT.fontSize}px ${FONT.fontFamily}`).catch(() => undefined),
  ]);

  monaco.typescriptDefaults.setCompilerOptions(project.compilerOptions);
  monaco.typescriptDefaults.setExtraLibs(project.files);
  monaco.typescriptDefaults.setDiagnosticsOptions({ onlyVisible: true });
  followSiteTheme(monaco.editor);
  // Without this, the React binding would fetch its own Monaco from a CDN.
  loader.config({ monaco });
}

function loadStyles(): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const link = document.createElement('link');
    link.rel = 'stylesheet';
    link.href = `${FOLDER}/editor.css`;
    link.onload = resolve;
    link.onerror = () => reject(new Error(`Could not load ${link.href}.`));
    document.head.append(link);
  });
}

export const THEME = 'site';

/** Monaco's kinds of token, and the site's custom property for each. */
const TOKENS = {
  '': '--ink',
  keyword: '--code-keyword',
  string: '--code-string',
  regexp: '--code-string',
  number: '--code-value',
  'number.hex': '--code-value',
  type: '--code-value',
  comment: '--ink-faint',
  delimiter: '--ink-faint',
};

const PARTS = {
  'editor.background': '--surface',
  'editor.foreground': '--ink',
  'editor.lineHighlightBackground': '--page',
  'editor.lineHighlightBorder': '--page',
  'editorLineNumber.foreground': '--ink-faint',
  'editorLineNumber.activeForeground': '--ink',
  'editorIndentGuide.background1': '--line',
  'editorError.foreground': '--bad',
  'editorWidget.background': '--surface',
  'editorWidget.border': '--line-strong',
  'editorSuggestWidget.selectedBackground': '--client-wash',
  'editorSuggestWidget.selectedForeground': '--ink',
  'editorSuggestWidget.selectedIconForeground': '--ink',
  'editorSuggestWidget.highlightForeground': '--link',
  'editorSuggestWidget.focusHighlightForeground': '--link',
  focusBorder: '--focus',
  ...Object.fromEntries(
    [1, 2, 3].map((depth) => [`editorBracketHighlight.foreground${depth}`, '--ink-faint']),
  ),
};

/** Defines Monaco's theme from the site's colours, and again whenever they change. */
function followSiteTheme({ defineTheme }: typeof editor): void {
  function define(): void {
    defineTheme(THEME, {
      base: currentTheme() === 'dark' ? 'vs-dark' : 'vs',
      inherit: true,
      rules: Object.entries(TOKENS).map(([token, name]) => ({ token, foreground: hexOf(name) })),
      colors: Object.fromEntries(Object.entries(PARTS).map(([part, name]) => [part, hexOf(name)])),
    });
  }

  define();
  watchTheme(define);
}

/** Monaco takes only hex colours, and `light-dark()` is resolved only where an element uses it. */
function hexOf(property: string): string {
  const probe = document.body.appendChild(document.createElement('span'));
  probe.style.color = `var(${property})`;
  const channels = getComputedStyle(probe).color.match(/\d+/g)?.slice(0, 3) ?? [];
  probe.remove();
  return `#${channels.map((channel) => Number(channel).toString(16).padStart(2, '0')).join('')}`;
}
