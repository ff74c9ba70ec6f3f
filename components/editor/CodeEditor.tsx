'use client';

import {
  useEffect,
  useEffectEvent,
  useRef,
  useState,
  type KeyboardEvent,
  type ReactNode,
} from 'react';
import { Boundary } from '@/components/ui/Boundary';
import styles from './CodeEditor.module.css';
import type { EditorProps } from './editor-props';
import type { MonacoEditor } from './monaco/MonacoEditor';
import { PlainEditor } from './PlainEditor';

const HINTS = {
  loading: 'Loading completion and type checking…',
  ready: 'Press Esc, then Tab, to leave the editor.',
  failed: 'Completion and type checking could not be loaded. Editing still works.',
  unwanted: undefined,
};

interface CodeEditorProps extends EditorProps {
  /** Fetches what it takes to run the code. Monaco is many times larger, so it waits for that. */
  prepare: () => Promise<unknown>;
}

/**
 * Edits one TypeScript file, and fills its parent's height. It is Monaco, except on touch screens,
 * while Monaco loads, and if it fails to.
 */
export function CodeEditor(props: CodeEditorProps): ReactNode {
  return (
    <Boundary key={props.path} what="the editor">
      <OneFile {...props} />
    </Boundary>
  );
}

function OneFile({ prepare, ...props }: CodeEditorProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const monaco = useMonacoEditor(prepare);
  const isReady = monaco.status === 'ready';
  const followsEscape = useRef(false);
  const hint = HINTS[monaco.status];

  function handOver(): [number, number] | undefined {
    const typingIn = frame.current?.querySelector<HTMLTextAreaElement>('textarea:focus');
    monaco.markReady();
    return typingIn ? [typingIn.selectionStart, typingIn.selectionEnd] : undefined;
  }

  /** Monaco indents on Tab. Kept from it, the key moves the focus as it does anywhere else. */
  function leaveOnEscapeThenTab(event: KeyboardEvent): void {
    if (event.key === 'Tab' && followsEscape.current) event.stopPropagation();
    if (event.key !== 'Shift') followsEscape.current = event.key === 'Escape';
  }

  return (
    <div ref={frame} className={styles.frame} data-editor={monaco.status}>
      <div className={styles.text} onKeyDownCapture={leaveOnEscapeThenTab}>
        {monaco.Editor && (
          <monaco.Editor
            {...props}
            ref={isReady ? props.ref : undefined}
            label={`${props.label}. ${HINTS.ready}`}
            onStart={handOver}
          />
        )}
        {!isReady && <PlainEditor {...props} />}
      </div>
      {hint && (
        <p className={styles.hint}>
          {hint}{' '}
          {monaco.status === 'failed' && (
            <button type="button" onClick={monaco.retry}>
              Try again
            </button>
          )}
        </p>
      )}
    </div>
  );
}

interface MonacoState {
  status: keyof typeof HINTS;
  /** It is drawn while the status is still `loading`, under the plain editor, until it has started. */
  Editor?: typeof MonacoEditor;
}

let loaded: typeof MonacoEditor | undefined;

async function load(after: Promise<unknown>): Promise<typeof MonacoEditor | undefined> {
  // Monaco does not support touch screens: selecting and the on-screen keyboard both go wrong.
  if (matchMedia('(pointer: coarse)').matches) return undefined;
  await after;
  const { MonacoEditor, loadMonaco } = await import('./monaco/MonacoEditor');
  await loadMonaco();
  loaded = MonacoEditor;
  return loaded;
}

/** Fetches Monaco where it is of use. */
function useMonacoEditor(
  prepare: CodeEditorProps['prepare'],
): MonacoState & { markReady: () => void; retry: () => void } {
  const [state, setState] = useState<MonacoState>(
    loaded ? { status: 'ready', Editor: loaded } : { status: 'loading' },
  );
  const prepareNow = useEffectEvent(prepare);

  useEffect(() => {
    if (state.status !== 'loading') return;
    load(prepareNow()).then(
      (Editor) => setState({ status: Editor ? 'loading' : 'unwanted', Editor }),
      () => setState({ status: 'failed' }),
    );
  }, [state.status]);

  return {
    ...state,
    markReady: () => setState({ ...state, status: 'ready' }),
    retry: () => setState({ status: 'loading' }),
  };
}
