import { IN_BROWSER } from '@/components/playground/in-browser';
import { notifyOfProblem } from '@/components/playground/notice';
import { keepFile, keepRecording } from '@/components/share/kept-file';
import { readText } from '@/components/ui/read-text';
import { sitePath } from '@/components/ui/site-url';
import { isMeantAsDeck, readDeck } from '@/playground/files/deck/read-deck';
import { MOST } from '@/playground/files/deck/schema';
import { importTrace } from '@/playground/files/import/import-trace';
import { checkSize } from '@/playground/files/import/imported';
import { maskTrace } from '@/playground/secrets/masked-trace';
import { messageOf } from '@/playground/trace/message-of';

/** Goes on to present a deck, a trace or a log. If it cannot be read, the slides on show stay. */
export async function presentFile(file: File | string): Promise<void> {
  const isPasted = typeof file === 'string';
  try {
    checkSize(isPasted ? file.length : file.size);
    const text = isPasted ? file : await readText(file);
    const address = isMeantAsDeck(text)
      ? keepFile({ deck: await readDeck(text, IN_BROWSER), isLog: false })
      : keepLog(isPasted ? 'Pasted text' : file.name.slice(0, MOST.title), text);
    history.pushState({}, '', sitePath(address));
  } catch (error) {
    const name = isPasted ? 'The pasted text' : `“${file.name}”`;
    notifyOfProblem(`${name} was not imported. ${messageOf(error)}`);
  }
}

function keepLog(title: string, text: string): string {
  const { events, remarks } = importTrace(text);
  return keepRecording({ title, recording: { events: maskTrace(events).events } }, remarks);
}
