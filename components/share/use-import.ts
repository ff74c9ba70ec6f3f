import { useEffect } from 'react';
import { notifyOfProblem } from '@/components/playground/notice';
import { useFileDrop } from '@/components/ui/use-file-drop';
import type { Player } from '@/playground/engine/player/player';

/** A paste in one of these is meant for it. */
const FIELDS = 'input, textarea, dialog, [contenteditable], .monaco-editor';

/** Opens what is dropped or pasted anywhere on the page. Returns a function that asks for a file. */
export function useImport(player: Player): () => void {
  useFileDrop(([file]) => openImport(player, file));
  useEffect(() => {
    const listening = new AbortController();
    function onPaste({ target, clipboardData }: ClipboardEvent): void {
      if (target instanceof Element && target.closest(FIELDS)) return;
      const text = clipboardData?.getData('text') ?? '';
      openImport(player, text.trim() === '' ? clipboardData?.files[0] : text);
    }
    addEventListener('paste', onPaste, listening);
    return () => listening.abort();
  }, [player]);

  return () => {
    const picker = document.createElement('input');
    picker.type = 'file';
    picker.onchange = () => openImport(player, picker.files?.[0]);
    picker.click();
  };
}

export function openImport(player: Player, file: File | string | undefined): void {
  if (file === undefined) return;
  import('./open-file').then(
    ({ openFile }) => openFile(player, file),
    () =>
      notifyOfProblem('The importer could not be downloaded. Check your connection.', () =>
        openImport(player, file),
      ),
  );
}
