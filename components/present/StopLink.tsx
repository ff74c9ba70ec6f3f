import { X } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { sharedRun } from '@/components/playground/cue';
import { holdsWork, useKeptRun } from '@/components/playground/kept-run';
import buttons from '@/components/ui/Button.module.css';
import { SiteLink } from '@/components/ui/SiteLink';
import type { Player } from '@/playground/engine/player/player';
import type { View } from '@/playground/engine/player/view';
import { linkTo } from '@/playground/files/share/link-to';
import { addressOf } from '@/playground/trace/step-address';

interface StopLinkProps {
  /** Left out, the run goes on in the playground, at the same step. */
  exit: string | undefined;
  view: View | undefined;
}

export function StopLink({ exit, view: shown }: StopLinkProps): ReactNode {
  const view = exit === undefined ? shown : undefined;
  const original = useOriginal();
  // A file may be too large for a link, so it is handed to the playground as it is.
  const isFile = !original && view?.kind === 'recording' && !sharedRun();
  const address = useAddressOf(original || isFile ? undefined : view);

  function onNavigate(): void {
    if (!view) return;
    const { scenario, trace, length, cursor } = view;
    if (original && cursor > 0) void original.seek(cursor);
    if (!isFile) return;
    const position = Math.max(0, cursor - 1);
    const evidence = { scenario, decisions: [], length, position, recording: trace.events };
    useKeptRun.setState({ handedOver: { scenario: scenario.id, evidence } });
  }

  return (
    <SiteLink
      className={buttons.button}
      data-variant="quiet"
      href={exit ?? address}
      onNavigate={onNavigate}
      aria-label="Stop presenting"
      title="Stop presenting"
    >
      <X aria-hidden />
    </SiteLink>
  );
}

/** The run that these slides were made from, if it is still there and a link would lose something. */
function useOriginal(): Player | undefined {
  const { handle, presented } = useKeptRun();
  if (!handle || !presented || presented !== location.hash.slice(1)) return undefined;
  const { player } = handle;
  return holdsWork(player) || player.view().kind === 'recording' ? player : undefined;
}

/** Where the playground shows the same step. */
function useAddressOf(view: View | undefined): string {
  const [fragment, setFragment] = useState(sharedRun);
  const isBegun = view !== undefined && view.cursor > 0;

  useEffect(() => {
    if (!isBegun) return;
    let isCurrent = true;
    linkTo(view).then(
      (link) => isCurrent && setFragment(link.fragment),
      // A run that has outgrown a link opens at the last step that fitted.
      () => undefined,
    );
    return () => void (isCurrent = false);
  }, [view, isBegun]);

  if (!view) return '/playground/';
  const link = isBegun ? fragment : sharedRun();
  const { id: scenario, transport } = view.scenario;
  return link ? `/playground/#${link}` : addressOf({ scenario, transport });
}
