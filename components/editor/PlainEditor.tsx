import { useEffect, useImperativeHandle, useRef, type KeyboardEvent, type ReactNode } from 'react';
import { Code } from '@/components/ui/Code';
import type { EditorProps } from './editor-props';
import styles from './PlainEditor.module.css';

/** A text area with invisible letters, laid over the same text in colour. */
export function PlainEditor({ label, value, onChange, markedLine, ref }: EditorProps): ReactNode {
  const scroller = useRef<HTMLDivElement>(null);
  const textArea = useRef<HTMLTextAreaElement>(null);
  const lines = value.split('\n');

  useEffect(() => {
    if (markedLine !== undefined) scrollToLine(scroller.current, markedLine);
  }, [markedLine]);

  useImperativeHandle(ref, () => ({
    goToLine(line): void {
      const start = lines.slice(0, line - 1).reduce((sum, text) => sum + text.length + 1, 0);
      textArea.current?.setSelectionRange(start, start);
      textArea.current?.focus({ preventScroll: true });
      scrollToLine(scroller.current, line);
    },
  }));

  return (
    <div ref={scroller} className={styles.scroller}>
      <div className={styles.sheet}>
        <div inert>
          {/* The last character has no width, and keeps blank lines at the end from being trimmed. */}
          <Code source={`${value}\u200b`} label={label} markedLine={markedLine} />
        </div>
        <textarea
          ref={textArea}
          aria-label={label}
          value={value}
          onChange={(event) => onChange(event.target.value)}
          onKeyDown={keepIndentation}
          spellCheck={false}
          autoCapitalize="off"
          autoComplete="off"
          autoCorrect="off"
        />
      </div>
    </div>
  );
}

function scrollToLine(scroller: HTMLElement | null, line: number): void {
  const row = scroller?.querySelector<HTMLElement>(`code > :nth-child(${line})`);
  if (row) scroller?.scrollTo(0, row.offsetTop - scroller.clientHeight / 2);
}

function keepIndentation(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
  const { value, selectionStart } = event.currentTarget;
  const before = value.slice(0, selectionStart);
  const indentation = /^[ \t]*/.exec(before.slice(before.lastIndexOf('\n') + 1))?.[0] ?? '';
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Nothing else keeps the undo history.
  if (document.execCommand('insertText', false, `\n${indentation}`)) event.preventDefault();
}
