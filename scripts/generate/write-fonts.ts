import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import subsetFont from 'subset-font';

/** `weights` must be those that the package declares, or a browser would not combine the faces. */
const FONTS = [
  { id: 'inter', family: 'Inter', weights: '100 900', features: ['kern', 'tnum'] },
  {
    id: 'source-serif-4',
    family: 'Source Serif 4',
    weights: '200 900',
    features: ['kern', 'liga'],
  },
  { id: 'jetbrains-mono', family: 'JetBrains Mono', weights: '100 800', features: [] },
];

const ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index)).join('');
/** What the site's own text has besides. Even an invisible character would fetch a whole font. */
const OTHERS = '\t\n\u00a0\u200b\u2060‘’“”–—−…·•×°§£€↑↓éöø';
/** The copyright, the licence and its address. */
const NOTICES = [0, 13, 14];

/**
 * Cuts each font to the characters and weights that the site uses, which is a third of its size.
 * A browser fetches the package's whole font only for a page that has some other character.
 */
export async function writeFonts(root: string): Promise<void> {
  const folder = join(root, 'playground/generated/fonts');
  await mkdir(folder, { recursive: true });
  const others = Array.from(OTHERS, (character) => `U+${character.charCodeAt(0).toString(16)}`);

  let css = '';
  for (const { id, family, weights, features } of FONTS) {
    const whole = `node_modules/@fontsource-variable/${id}/files/${id}-latin-wght-normal.woff2`;
    const options = {
      targetFormat: 'woff2' as const,
      variationAxes: { wght: { min: 400, max: 750 } },
      keepFeatures: features,
      preserveNameIds: NOTICES,
    };
    const subset = await subsetFont(await readFile(join(root, whole)), ASCII + OTHERS, options);
    await writeFile(join(folder, `${id}.woff2`), subset);
    css += `@font-face {
      font-family: '${family} Variable';
      font-weight: ${weights};
      font-display: swap;
      src: url(./${id}.woff2) format('woff2');
      unicode-range: U+20-7e, ${others.join(', ')};
    }\n`;
  }
  await writeFile(join(folder, 'index.css'), css);
}
