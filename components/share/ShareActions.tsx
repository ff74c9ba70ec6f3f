import {
  ClipboardPaste,
  Download,
  Ellipsis,
  FileCode,
  FileImage,
  Link,
  ListPlus,
  Presentation,
  Upload,
} from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState, type ComponentType, type ReactNode } from 'react';
import type { AddToDeckProps } from '@/components/decks/AddToDeck';
import { isKept, useKeptRun } from '@/components/playground/kept-run';
import { notifyOfProblem } from '@/components/playground/notice';
import type { PlayerProps } from '@/components/playground/player-props';
import styles from '@/components/playground/Toolbar.module.css';
import { Button } from '@/components/ui/Button';
import { Menu } from '@/components/ui/Menu';
import { can } from '@/playground/engine/player/view';
import type { Link as MadeLink } from '@/playground/files/share/link-to';
import { messageOf } from '@/playground/trace/message-of';
import { exportTrace } from './export-run';
import { PasteDialog } from './PasteDialog';
import { ShareDialog } from './ShareDialog';
import { openImport, useImport } from './use-import';

/** The toolbar's ways in and out of a run. */
export function ShareActions(run: PlayerProps): ReactNode {
  return (
    <>
      <ShareButton {...run} />
      <MoreMenu {...run} />
    </>
  );
}

function ShareButton({ player, view }: PlayerProps): ReactNode {
  const [link, setLink] = useState<MadeLink>();

  async function makeLink(): Promise<void> {
    void player.pause();
    try {
      const { linkTo } = await import('@/playground/files/share/link-to');
      setLink(await linkTo(view));
    } catch (error) {
      notifyOfProblem(`No link was made. ${messageOf(error)}`);
    }
  }

  return (
    <>
      <Button variant="quiet" size="small" aria-haspopup="dialog" onClick={() => void makeLink()}>
        <Link aria-hidden />
        <span className={styles.wordy}>Share</span>
      </Button>
      {link && (
        <ShareDialog
          {...link}
          step={view.cursor}
          isRecording={!can(view, 'replay')}
          onClose={() => setLink(undefined)}
        />
      )}
    </>
  );
}

/** The less common ways in and out. */
function MoreMenu({ player, view }: PlayerProps): ReactNode {
  const pickFile = useImport(player);
  const router = useRouter();
  const [isPasting, setIsPasting] = useState(false);
  const [adding, setAdding] = useState<{ Dialog: ComponentType<AddToDeckProps> }>();

  async function addToDeck(): Promise<void> {
    void player.pause();
    const { AddToDeck } = await import('@/components/decks/AddToDeck');
    setAdding({ Dialog: AddToDeck });
  }

  async function present(): Promise<void> {
    const { presenterAddress } = await import('./presenter-address');
    const address = await presenterAddress(view);
    if (isKept(player)) useKeptRun.setState({ presented: address.split('#')[1] });
    // Loading a new page would end the run.
    router.push(address);
  }

  async function save(extension: 'svg' | 'mmd'): Promise<void> {
    const { exportDiagram } = await import('./export-diagram');
    exportDiagram(view, extension);
  }

  return (
    <>
      <Menu size="small" label={<Ellipsis role="img" aria-label="More" />}>
        <Button variant="quiet" onClick={() => attempt(present())}>
          <Presentation aria-hidden /> Present
        </Button>
        <Button variant="quiet" aria-haspopup="dialog" onClick={() => attempt(addToDeck())}>
          <ListPlus aria-hidden /> Add to deck
        </Button>
        <Button variant="quiet" disabled={view.length === 0} onClick={() => exportTrace(view)}>
          <Download aria-hidden /> Export trace
        </Button>
        <Button variant="quiet" disabled={view.length === 0} onClick={() => attempt(save('svg'))}>
          <FileImage aria-hidden /> Export the diagram as SVG
        </Button>
        <Button variant="quiet" disabled={view.length === 0} onClick={() => attempt(save('mmd'))}>
          <FileCode aria-hidden /> Export the diagram as Mermaid
        </Button>
        <Button variant="quiet" onClick={pickFile}>
          <Upload aria-hidden /> Import a trace or a log
        </Button>
        <Button variant="quiet" aria-haspopup="dialog" onClick={() => setIsPasting(true)}>
          <ClipboardPaste aria-hidden /> Paste a log
        </Button>
      </Menu>
      {adding && <adding.Dialog view={view} onClose={() => setAdding(undefined)} />}
      {isPasting && (
        <PasteDialog
          onOpen={(text) => openImport(player, text)}
          onClose={() => setIsPasting(false)}
        />
      )}
    </>
  );
}

function attempt(work: Promise<void>): void {
  work.catch((error: unknown) => {
    notifyOfProblem(`That could not be done. ${messageOf(error)}`);
  });
}
