'use client';

import { Diff, Play, Undo2 } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '@/components/ui/Button';
import { onDemand } from '@/components/ui/on-demand';
import { CodeEditor } from './CodeEditor';
import type { EditorHandle } from './editor-props';
import { findCompileProblem, type Problem } from './find-compile-problem';
import { ProblemNotice, UnsavedNotice } from './Notices';
import { prepareToRun } from './prepare-to-run';
import { runOnShortcut } from './run-shortcut';
import { useSavedSource } from './saved-edits';
import styles from './ServerEditor.module.css';

const Difference = onDemand('the changes', async () => (await import('./Difference')).Difference);

interface ServerEditorProps {
  /** The key under which the edit is saved. */
  id: string;
  original: string;
  /** What the editor starts with, where that is not the original. */
  initial?: string;
  /** The source that the server was last started with. */
  running: string;
  hasStopped: boolean;
  /** What went wrong in the running source. */
  problem: Problem | undefined;
  /** Called only with source that compiles. */
  onRun: (source: string) => void;
}

/** Edits a server's file and runs it. Fills its parent's height. */
export function ServerEditor(props: ServerEditorProps): ReactNode {
  return <OneServer key={props.id} {...props} />;
}

function OneServer(props: ServerEditorProps): ReactNode {
  const { id, original, initial = original, running, hasStopped, problem, onRun } = props;
  const { source, setSource, storageProblem } = useSavedSource(id, initial);
  const [refused, setRefused] = useState<{ problem: Problem; source: string }>();
  const [discarded, setDiscarded] = useState<string>();
  const [isComparing, setComparing] = useState(false);
  const editor = useRef<EditorHandle>(null);

  const shown = refused ?? { problem, source: running };
  const isOutdated = shown.source !== source;
  const canUndo = discarded !== undefined && source === original;
  const whenUnchanged = hasStopped ? 'The server has stopped' : 'Same as the running code';

  async function run(): Promise<void> {
    const found = await findCompileProblem(source, 'server');
    setRefused(found && { problem: found, source });
    if (found) setComparing(false);
    else onRun(source);
  }

  function edit(text: string): void {
    setDiscarded(undefined);
    setSource(text);
  }

  function restore(): void {
    if (source === original) return;
    setDiscarded(source);
    setRefused(undefined);
    setSource(original);
  }

  function goToLine(line: number): void {
    // A hidden editor cannot take the focus.
    flushSync(() => setComparing(false));
    editor.current?.goToLine(line);
  }

  return (
    <div
      className={styles.editor}
      onKeyDownCapture={(event) => runOnShortcut(event, () => void run())}
    >
      <div className={styles.bar}>
        <Button
          variant="primary"
          size="small"
          title="Restart the server with this code (Ctrl+Enter or ⌘Enter)"
          aria-keyshortcuts="Control+Enter Meta+Enter"
          onClick={() => void run()}
        >
          <Play aria-hidden /> Run
        </Button>
        <Button size="small" aria-pressed={isComparing} onClick={() => setComparing(!isComparing)}>
          <Diff aria-hidden /> Show changes
        </Button>
        <Button
          variant="quiet"
          size="small"
          aria-disabled={source === original && !canUndo}
          onClick={canUndo ? () => edit(discarded) : restore}
        >
          {canUndo && <Undo2 aria-hidden />}
          {canUndo ? 'Undo restore' : 'Restore original'}
        </Button>
        <p
          className={styles.status}
          aria-live="polite"
          data-needs-run={hasStopped || source !== running}
        >
          {source === running ? whenUnchanged : 'Changes not run yet'}
        </p>
      </div>
      <UnsavedNotice problem={storageProblem} />
      <ProblemNotice problem={shown.problem} isOutdated={isOutdated} onGoToLine={goToLine} />
      <div className={styles.panes}>
        <div data-covered={isComparing}>
          <CodeEditor
            ref={editor}
            path={`${id}/server.ts`}
            label="Server code"
            value={source}
            onChange={edit}
            markedLine={isOutdated ? undefined : shown.problem?.line}
            prepare={() => prepareToRun(source, 'server')}
          />
        </div>
        {isComparing && (
          <Difference label="Difference from the original" original={original} edited={source} />
        )}
      </div>
    </div>
  );
}
