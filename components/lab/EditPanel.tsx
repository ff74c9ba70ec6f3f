import { FolderDown } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { useSavedSource } from '@/components/editor/saved-edits';
import { ServerEditor } from '@/components/editor/ServerEditor';
import { notifyOfProblem } from '@/components/playground/notice';
import type { PlayerProps } from '@/components/playground/player-props';
import { useLinkedCode } from '@/components/share/linked-code';
import { Button } from '@/components/ui/Button';
import { download } from '@/components/ui/download';
import styles from '@/components/ui/Panel.module.css';
import { codeProblem } from '@/playground/analysis/explain/code-problem';
import { offeringOf } from '@/playground/analysis/explain/offerings';
import { count } from '@/playground/analysis/explain/phrasing';
import { isCaseServer } from '@/playground/content/cases/case';
import { sourceOf } from '@/playground/content/source-of';
import type { ServerSpec } from '@/playground/trace/server-spec';
import label from './DownloadProject.module.css';
import { showMode } from './lab-state';
import { editOf } from './with-edits';
import { ServerPicker, useChosenServer } from './ServerPicker';

export function EditPanel({ player, view }: PlayerProps): ReactNode {
  const spec = useChosenServer(view);
  const { message, line } = (spec && codeProblem(view.trace, spec.name)) ?? {};
  const problem = useMemo(() => (message ? { message, line } : undefined), [message, line]);
  const linked = useLinkedCode(({ files }) => files.get(spec?.name ?? ''));
  if (spec?.isLive)
    return (
      <div className={styles.empty}>
        <p>
          This is a real server. Edit it in your own editor, and restart it under Use. With{' '}
          <code>--watch</code>, the command restarts it on each save.
        </p>
      </div>
    );
  if (!spec?.sample)
    return <p className={styles.empty}>There is no server to edit. Add one under Use.</p>;

  const original = sourceOf({ ...spec, source: undefined });
  const file =
    view.scenario.from === 'link' && linked ? linked : { id: spec.sample, initial: original };
  const offering = offeringOf(view.trace, spec.name);
  const tools = offering?.status === 'connected' && offering.lists['tools/list']?.items;

  return (
    <>
      <div className={styles.editorBar}>
        <ServerPicker view={view} chosen={spec} />
        {tools && (
          <button type="button" className={styles.link} onClick={() => showMode('use')}>
            {tools.length > 1 ? `Try its ${count(tools.length, 'tool')}` : 'Try it'}
          </button>
        )}
        {!isCaseServer(spec) && <DownloadProject spec={spec} {...file} />}
      </div>
      <div className={styles.editorBody}>
        <ServerEditor
          {...file}
          original={original}
          running={sourceOf(spec)}
          hasStopped={offering?.status === 'exited'}
          problem={problem}
          onRun={(source) =>
            void player.append({ type: 'restart', server: spec.name, ...editOf(spec, source) })
          }
        />
      </div>
    </>
  );
}

interface DownloadProjectProps {
  spec: ServerSpec;
  /** The editor's file: the key under which it is saved, and its text before any edit. */
  id: string;
  initial: string;
}

/** Offers the code in the editor, whether or not it has been run, as a folder that Node runs. */
function DownloadProject({ spec, id, initial }: DownloadProjectProps): ReactNode {
  const { source } = useSavedSource(id, initial);

  async function save(): Promise<void> {
    const zipper = await import('@/playground/files/project/create-project').catch(() => undefined);
    if (!zipper) {
      const text = 'The project’s files could not be loaded. Check your connection and try again.';
      notifyOfProblem(text);
      return;
    }
    const { fileName, bytes } = zipper.zipProject({ ...spec, source });
    download(fileName, bytes, 'application/zip');
  }

  return (
    <Button
      variant="quiet"
      size="small"
      aria-label="Download as project"
      title="A zip of this server that runs on your computer, for any host"
      onClick={() => void save()}
    >
      <FolderDown aria-hidden />
      <span>
        Download<span className={label.wordy}> as project</span>
      </span>
    </Button>
  );
}
