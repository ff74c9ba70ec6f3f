import { count } from '@/playground/analysis/explain/phrasing';

/** What a person should know before they pass a link or a file on. */
export function wordHidden(hidden: number, { isRecording }: { isRecording: boolean }): string {
  const source = isRecording ? 'as the server sent it, or as you typed it' : 'as you typed it';
  if (hidden === 0)
    return `No value looked like a secret, so none is hidden. All of it is ${source}.`;
  const which = hidden === 1 ? 'that looked like a secret is' : 'that looked like secrets are';
  return `${count(hidden, 'value')} ${which} hidden. The rest is ${source}.`;
}
