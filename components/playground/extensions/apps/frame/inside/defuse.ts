const { apply } = Reflect;
const REPLACE: typeof Symbol.replace = Symbol.replace;

/** A view can rewrite `RegExp.prototype`, so the guard's patterns have a copy of their own. */
const patterns = Object.create(null, Object.getOwnPropertyDescriptors(RegExp.prototype)) as object;
export function sealed(pattern: RegExp): RegExp {
  return Object.setPrototypeOf(pattern, patterns) as RegExp;
}

// HTML's spaces are fewer than `\s`. No `i` flag: in XML, `REL` and `rel` are two attributes.
const SPACE = String.raw`[ \t\n\f\r]`;
const KIND = '(?:stylesheet|preload)';
const OTHER_ATTRIBUTE = String.raw`${SPACE}+(?![rR][eE][lL][^\w-])[\w-]+(?:="[^"]*"|='[^']*')?`;
const HELD = `(?:${OTHER_ATTRIBUTE})*${SPACE}+rel=(?:"${KIND}"|'${KIND}'|${KIND}(?:${SPACE}|>))`;

/** The kinds of `<link>` that a view may have, since the policy holds them. */
export const HELD_LINK = sealed(new RegExp(`^${KIND}$`));
const LINK = sealed(new RegExp(`<[lL][iI][nN][kK](?=${SPACE}|/)(?!${HELD})`, 'g'));
const ATTRIBUTE = sealed(
  new RegExp(`s(?=rcdoc${SPACE}*=|hadowrootmode${SPACE}*=(?!["']?open))`, 'gi'),
);

function replace(text: string, pattern: RegExp, by: (match: string) => string): string {
  return apply<RegExp, [string, typeof by], string>(pattern[REPLACE], pattern, [text, by]);
}

/**
 * Disables what no policy holds in markup: `<link rel="preconnect">` and its kin, and `srcdoc` and
 * closed shadow roots, which the guard cannot see into. It works on text, so no parser can disagree.
 */
export function defuse(markup: string): string {
  // Of two attributes with one name, the first counts.
  const unlinked = replace(markup, LINK, (tag) => `${tag} rel=blocked `);
  // To HTML this is another name. To a script it is the same word.
  return replace(unlinked, ATTRIBUTE, (s) => (s === 's' ? '\\u0073' : '\\u0053'));
}
