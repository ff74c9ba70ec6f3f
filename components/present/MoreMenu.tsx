import { AppWindow, Ellipsis, Layers, Pencil, Presentation, Printer, Upload } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { findTwin } from '@/components/decks/decks';
import { notifyOfProblem } from '@/components/playground/notice';
import { Button } from '@/components/ui/Button';
import { Menu } from '@/components/ui/Menu';
import { messageOf } from '@/playground/trace/message-of';
import { TALK_ADDRESS } from './FirstHints';
import type { Presentation as Presented } from './presentation';
import { openSecondWindow } from './speaker/second-window';
import { addressOfView } from './use-visit';

interface MoreMenuProps {
  source: Presented['source'];
  onPickFile: () => void;
}

export function MoreMenu({ source, onPickFile }: MoreMenuProps): ReactNode {
  const router = useRouter();

  async function edit({ deck, id }: NonNullable<typeof source>): Promise<void> {
    try {
      const { addDeck, decksStore } = await import('@/components/decks/saved-decks');
      const saved = id ?? findTwin(decksStore.getState().data, deck) ?? addDeck(deck);
      router.push(`/decks/?deck=${encodeURIComponent(saved)}`);
    } catch (error) {
      notifyOfProblem(`That could not be done. ${messageOf(error)}`);
    }
  }

  const item = (icon: ReactNode, label: string, onClick: () => void): ReactNode => (
    <Button variant="quiet" onClick={onClick}>
      {icon} {label}
    </Button>
  );

  return (
    <Menu label={<Ellipsis role="img" aria-label="More" />}>
      {item(<AppWindow aria-hidden />, 'Open a second window', openSecondWindow)}
      {item(<Printer aria-hidden />, 'Handout', () => router.push(addressOfView('handout')))}
      {source &&
        item(
          <Pencil aria-hidden />,
          source.id === undefined ? 'Save a copy and edit it' : 'Edit this deck',
          () => void edit(source),
        )}
      <hr />
      {item(<Upload aria-hidden />, 'Open a deck, a trace or a log', onPickFile)}
      {item(<Layers aria-hidden />, 'Your decks', () => router.push('/decks/'))}
      {!source &&
        item(<Presentation aria-hidden />, 'The one-hour talk', () => router.push(TALK_ADDRESS))}
    </Menu>
  );
}
