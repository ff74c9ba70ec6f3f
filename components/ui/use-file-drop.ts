import { useEffect, useEffectEvent } from 'react';

/** Takes what is dropped anywhere on the page. A folder comes as a file, and is in `folders` too. */
export function useFileDrop(onDrop: (files: File[], folders: File[]) => void): void {
  const onDrag = useEffectEvent((event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Left to itself, the browser would leave the page to show the file.
    event.preventDefault();
    if (event.type !== 'drop') return;

    const files = [...event.dataTransfer.files];
    const items = [...event.dataTransfer.items].filter(({ kind }) => kind === 'file');
    const folders = files.filter((_, at) => items[at]?.webkitGetAsEntry()?.isDirectory);
    onDrop(files, folders);
  });

  useEffect(() => {
    const listening = new AbortController();
    addEventListener('dragover', (event) => onDrag(event), listening);
    addEventListener('drop', (event) => onDrag(event), listening);
    return () => listening.abort();
  }, []);
}
