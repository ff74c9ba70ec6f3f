/** Who exported a backup. A file that was named by hand has the name alone. */
export interface Author {
  name: string;
  /** Random. It tells two people with one name from one person who exported twice. */
  browserId?: string;
  /** In ISO 8601, by the learner's clock. */
  exportedAt?: string;
}

export const MAX_NAME_LENGTH = 60;

/** One short line, with nothing in it that could turn the text around it backwards. */
export function tidyName(name: string): string {
  const line = name.normalize().replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, ' ');
  return Array.from(line.trim()).slice(0, MAX_NAME_LENGTH).join('').trim();
}

export function fileNameFor(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return `${['building-with-mcp-backup', ...words].join('-')}.json`;
}
