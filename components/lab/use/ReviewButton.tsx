import { ScanSearch } from 'lucide-react';
import { useRouter } from 'next/navigation';
import type { ReactNode } from 'react';
import { notifyOfProblem } from '@/components/playground/notice';
import { Button } from '@/components/ui/Button';
import type { MaskedTrace } from '@/playground/secrets/masked-trace';

/** Takes what a server has declared in a run to the review page. */
export function ReviewButton({ trace, server }: { trace: MaskedTrace; server: string }): ReactNode {
  const router = useRouter();

  // The review's code is large, and a first result needs none of it.
  function review(): void {
    import('./send-to-review').then(
      ({ sendToReview }) => sendToReview(trace, server) && router.push('/review/#findings'),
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
