import { Editor, useMonaco } from '@monaco-editor/react';
import {
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
  type ReactNode,
} from 'react';
import type { EditorProps } from '../editor-props';
import { THEME } from './load-monaco';
import styles from './MonacoEditor.module.css';
import { OPTIONS } from './options';
import type * as Prebuilt from './prebuilt';
import { rewordMarkers } from './reword-markers';

export { loadMonaco } from './load-monaco';

interface MonacoEditorProps extends EditorProps {
  /** Called once Monaco can take keys. Given a selection, as offsets into the text, it takes the focus. */
  onStart: () => [start: number, end: number] | undefined;
}

/** Render this only after `loadMonaco` has finished. */
export function MonacoEditor(props: MonacoEditorProps): ReactNode {
  const { path, label, value, onChange, markedLine, onStart, ref } = props;
  const [editor, setEditor] = useState<Prebuilt.editor.IStandaloneCodeEditor>();
  const options = useMemo(() => ({ ...OPTIONS, ariaLabel: label }), [label]);
  const monaco = useMonaco() as typeof Prebuilt | null;
  const isCatchingUp = useRef(false);

  // The binding's own `value` misses what changed while the editor was closed or starting.
  useLayoutEffect(() => {
    const model = editor?.getModel();
    if (!model || model.getValue() === value) return;
    isCatchingUp.current = true;
    model.pushStackElement();
    model.pushEditOperations(null, [{ range: model.getFullModelRange(), text: value }], () => null);
    model.pushStackElement();
    isCatchingUp.current = false;
  }, [editor, value]);

  // The text, the selection and the focus all move in one commit, so no key can fall between them.
  const start = useEffectEvent(onStart);
  useLayoutEffect(() => {
    const model = editor?.getModel();
    if (!editor || !model) return;
    editor.layout();
    const selection = start();
    if (!selection) return;
    const [from, to] = [model.getPositionAt(selection[0]), model.getPositionAt(selection[1])];
    editor.setSelection({
      startLineNumber: from.lineNumber,
      startColumn: from.column,
      endLineNumber: to.lineNumber,
      endColumn: to.column,
    });
    editor.revealPositionInCenterIfOutsideViewport(to);
    editor.focus();
  }, [editor]);

  useEffect(() => {
    if (!editor || markedLine === undefined) return;
    const mark = editor.createDecorationsCollection([
      {
        range: {
          startLineNumber: markedLine,
          startColumn: 1,
          endLineNumber: markedLine,
          endColumn: Infinity,
        },
        options: { isWholeLine: true, className: styles.marked, marginClassName: styles.margin },
      },
    ]);
    editor.revealLineInCenterIfOutsideViewport(markedLine);
    return () => mark.clear();
  }, [editor, markedLine]);

  useEffect(() => {
    const model = editor?.getModel();
    if (!monaco || !model) return;
    const reword = (): void => {
      const markers = monaco.editor.getModelMarkers({ owner: 'typescript', resource: model.uri });
      const reworded = rewordMarkers(markers, model, markedLine);
      if (reworded !== markers) monaco.editor.setModelMarkers(model, 'typescript', reworded);
    };
    reword();
    // Monaco would not redraw for a change that is made while it announces another.
    const listener = monaco.editor.onDidChangeMarkers(() => queueMicrotask(reword));
    return () => listener.dispose();
  }, [monaco, editor, markedLine]);

  useImperativeHandle(ref, () => ({
    goToLine(lineNumber): void {
      editor?.setPosition({ lineNumber, column: 1 });
      editor?.revealLineInCenter(lineNumber);
      editor?.focus();
    },
  }));

  return (
    <Editor
      path={`file:///${path}`}
      language="typescript"
      defaultValue={value}
      // Keeps the undo history for when the learner comes back to this file.
      keepCurrentModel
      theme={THEME}
      options={options}
      loading={null}
      onMount={setEditor}
      onChange={(text) => {
        if (text !== undefined && !isCatchingUp.current) onChange(text);
      }}
    />
  );
}
