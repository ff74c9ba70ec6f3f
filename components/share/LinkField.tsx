import type { ReactNode } from 'react';
import { CopyField } from '@/components/ui/CopyField';
import { siteUrl } from '@/components/ui/site-url';
import { isLoopback } from '@/playground/trace/address';

/** Past this, some chat and mail programs cut a link. */
const LONG = 2_000;

/** A link to one of the site's pages, copied, with what may keep it from working for others. */
export function LinkField({ path, fragment }: { path: string; fragment: string }): ReactNode {
  const link = siteUrl(`${path}#${fragment}`);
  return (
    <>
      <CopyField label="Link" text={link} copiesAtOnce />
      {link.length > LONG && (
        <p>
          It has {link.length.toLocaleString('en')} characters, and some chat programs will cut it.
          A document or a slide takes it whole.
        </p>
      )}
      {isLoopback(location.hostname) && (
        <p>
          This address works only on this computer. For others, put the site’s public address before
          the <code>{path}</code>.
        </p>
      )}
    </>
  );
}
