/** Text copied from an issue or a chat may keep its Markdown fence. Its lines keep their numbers. */
export function withoutFence(text: string): string {
  return text.replace(/^```\w*$/gm, '');
}
