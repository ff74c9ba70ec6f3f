import { ScanSearch } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useEffect, useRef, type ReactNode } from 'react';
import { notifyOfProblem } from '@/components/playground/notice';
import { Button } from '@/components/ui/Button';
import type { Player } from '@/playground/engine/player/player';

/** Takes what a server has declared in a run to the review page. */
export function ReviewButton({ player, server }: { player: Player; server: string }): ReactNode {
  const router = useRouter();
  // The server may first be asked for more, and by then the person may have gone elsewhere.
  const pressed = useRef<AbortController>(null);
  useEffect(() => () => pressed.current?.abort(), []);

  // The review's code is large, and a first result needs none of it.
  function review(): void {
    pressed.current?.abort();
    const { signal } = (pressed.current = new AbortController());
    import('./send-to-review').then(
      async ({ sendToReview }) =>
        (await sendToReview(player, server, signal)) && router.push('/review/#findings'),
      () => notifyOfProblem('Could not download the review. Check your connection.'),
    );
  }

  return (
    <Button size="small" onClick={review}>
      <ScanSearch aria-hidden />
      Review this server
    </Button>
  );
}
