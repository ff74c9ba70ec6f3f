import type { ReactNode } from 'react';
import { wordHidden } from '@/components/playground/word-hidden';
import { CopyField } from '@/components/ui/CopyField';
import { Dialog } from '@/components/ui/Dialog';
import { siteUrl } from '@/components/ui/site-url';
import { LinkField } from './LinkField';

interface ShareDialogProps {
  fragment: string;
  hidden: number;
  step: number;
  isRecording: boolean;
  onClose: () => void;
}

export function ShareDialog(props: ShareDialogProps): ReactNode {
  const { fragment, hidden, step, isRecording, onClose } = props;
  const place = step === 0 ? 'at its start' : `at step ${step}`;

  return (
    <Dialog title="Share this run" onClose={onClose}>
      <p>
        {isRecording
          ? `The link opens a recording ${place}, and contacts no server. It holds every message and log.`
          : `The link runs it again, live, and opens ${place}. It holds the servers’ code, your decisions and what you typed.`}{' '}
        Nothing is uploaded.
      </p>
      {(isRecording || hidden > 0) && <p>{wordHidden(hidden, { isRecording })}</p>}
      <LinkField path="/playground/" fragment={fragment} />
      <CopyField label="To embed it in a page" text={embedCode(fragment)} />
    </Dialog>
  );
}

/** A fragment is base64url, so it has nothing to escape. */
function embedCode(fragment: string): string {
  const address = siteUrl(`/embed/#${fragment}`);
  return `<iframe src="${address}" title="An MCP run" width="100%" height="640" style="border: 0"></iframe>`;
}
