import { useEffect, useEffectEvent } from 'react';
import { notifyOfProblem } from '@/components/playground/notice';
import { useFileDrop } from '@/components/ui/use-file-drop';
import type { Player } from '@/playground/engine/player/player';

/** A paste in one of these is meant for it. */
const FIELDS = 'input, textarea, dialog, [contenteditable], .monaco-editor';

/** Opens what is dropped or pasted anywhere on the page. Returns a function that asks for a file. */
export function useImport(player: Player): () => void {
  return useDropOrPaste((file) => openImport(player, file));
}

/** The same, for a page that opens it in a way of its own. */
export function useDropOrPaste(onFile: (file: File | string) => void): () => void {
  function take(file: File | string | undefined): void {
    if (file !== undefined) onFile(file);
  }
  useFileDrop(([file]) => take(file));
  const onPaste = useEffectEvent(({ target, clipboardData }: ClipboardEvent): void => {
    if (target instanceof Element && target.closest(FIELDS)) return;
    const text = clipboardData?.getData('text') ?? '';
    take(text.trim() === '' ? clipboardData?.files[0] : text);
  });
  useEffect(() => {
    addEventListener('paste', onPaste);
    return () => removeEventListener('paste', onPaste);
  }, []);

  return () => {
    const picker = document.createElement('input');
    picker.type = 'file';
    picker.onchange = () => take(picker.files?.[0]);
    picker.click();
  };
}

export function openImport(player: Player, file: File | string): void {
  import('./open-file').then(
    ({ openFile }) => openFile(player, file),
    () =>
      notifyOfProblem('The importer could not be downloaded. Check your connection.', () =>
        openImport(player, file),
      ),
  );
}
