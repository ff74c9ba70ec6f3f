import { Copy, Download, Ellipsis, Link, Printer, Trash2 } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useState, type ReactNode } from 'react';
import { titleOfDeck } from '@/components/decks/decks';
import { addDeck, deleteDeck } from '@/components/decks/saved-decks';
import { wordHidden } from '@/components/playground/word-hidden';
import { LinkField } from '@/components/share/LinkField';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import { download } from '@/components/ui/download';
import { Menu } from '@/components/ui/Menu';
import { ReportNotice, type Report } from '@/components/ui/ReportNotice';
import { count } from '@/playground/analysis/explain/phrasing';
import type { Deck } from '@/playground/files/deck/schema';
import { fileNameOf, writeDeck, writeDeckLink } from '@/playground/files/deck/write-deck';
import { countHidden } from '@/playground/secrets/masked-trace';
import { messageOf } from '@/playground/trace/message-of';
import { presenterOf, showDeck } from './addresses';
import styles from './Decks.module.css';
import { PresentLink } from './PresentLink';

/** What can be done with a whole deck. */
export function DeckActions({ id, deck }: { id: string; deck: Deck }): ReactNode {
  const router = useRouter();
  const [report, setReport] = useState<Report>();
  const [fragment, setFragment] = useState<string>();
  const [isDeleting, setDeleting] = useState(false);

  function exportDeck(): void {
    const name = fileNameOf(deck);
    download(name, writeDeck(deck));
    setReport({ tone: 'good', text: `Exported as “${name}”. ${wordSecrets(deck)}` });
  }

  function share(): void {
    setReport(undefined);
    writeDeckLink(deck).then(setFragment, (error: unknown) =>
      setReport({ tone: 'caution', text: `No link was made. ${messageOf(error)}` }),
    );
  }

  function remove(): void {
    showDeck(undefined, 'replaceState');
    deleteDeck(id);
  }

  return (
    <>
      <div id="data" className={styles.actions}>
        <PresentLink id={id} isPrimary>
          Present
        </PresentLink>
        <Button onClick={exportDeck}>
          <Download aria-hidden /> Export
        </Button>
        <Button aria-haspopup="dialog" onClick={share}>
          <Link aria-hidden /> Share
        </Button>
        <Menu label={<Ellipsis role="img" aria-label="More" />}>
          <Button variant="quiet" onClick={() => router.push(presenterOf(id, 'view=handout'))}>
            <Printer aria-hidden /> Handout
          </Button>
          <Button variant="quiet" onClick={() => showDeck(addDeck(deck))}>
            <Copy aria-hidden /> Copy the deck
          </Button>
          <Button variant="quiet" aria-haspopup="dialog" onClick={() => setDeleting(true)}>
            <Trash2 aria-hidden /> Delete the deck
          </Button>
        </Menu>
      </div>
      <ReportNotice report={report} />
      {fragment && (
        <Dialog title="Share this deck" onClose={() => setFragment(undefined)}>
          <p>
            The link holds the whole deck as it is now, with its notes and answers. Nothing is
            uploaded. {wordSecrets(deck)}
          </p>
          <LinkField path="/present/" fragment={fragment} />
        </Dialog>
      )}
      {isDeleting && (
        <Dialog
          title="Delete this deck?"
          action={{ label: 'Delete', onConfirm: remove }}
          onClose={() => setDeleting(false)}
        >
          <p>
            “{titleOfDeck(deck)}” has {count(deck.parts.length, 'part')}. Only a file or a link that
            you made earlier can bring it back.
          </p>
        </Dialog>
      )}
    </>
  );
}

function wordSecrets(deck: Deck): string {
  const isRecording = deck.parts.some(({ recording }) => recording);
  // Each part numbers its labels from 1.
  const pieces = [deck.title, deck.notes, ...deck.parts];
  const hidden = pieces.reduce((sum: number, piece) => sum + countHidden(piece), 0);
  return isRecording || hidden > 0 ? wordHidden(hidden, { isRecording }) : '';
}
