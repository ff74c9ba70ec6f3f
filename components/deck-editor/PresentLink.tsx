import { Presentation } from 'lucide-react';
import type { ReactNode } from 'react';
import button from '@/components/ui/Button.module.css';
import { SiteLink } from '@/components/ui/SiteLink';
import { presenterOf } from './addresses';

interface PresentLinkProps {
  id: string;
  /** From 1. */
  part?: number;
  isPrimary?: boolean;
  children: string;
}

export function PresentLink({ id, part, isPrimary, children }: PresentLinkProps): ReactNode {
  return (
    <SiteLink
      className={button.button}
      data-variant={isPrimary ? 'primary' : 'plain'}
      data-size={isPrimary ? 'normal' : 'small'}
      href={presenterOf(id, part === undefined ? '' : `part=${part}`)}
    >
      <Presentation aria-hidden /> {children}
    </SiteLink>
  );
}
