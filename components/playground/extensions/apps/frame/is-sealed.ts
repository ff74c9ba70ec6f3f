import { siteUrl } from '@/components/ui/site-url';
import type { ViewDomains } from '@/playground/protocol/extensions/view-domains';
import { connectionAllowlist, viewFramePath } from '@/playground/protocol/extensions/view-frame';

const FIRST_WITH_ALLOWLIST = 152;

/**
 * Whether a view that is given these domains can reach no other. Chromium connects to a
 * navigation's host before it asks the policy, and the host's name can carry data. Only a header
 * stops that, and not every host of this site sends it.
 */
export async function isSealed(domains: ViewDomains): Promise<boolean> {
  const version = Number(/Chrome\/(\d+)/.exec(navigator.userAgent)?.[1] ?? 0);
  // A Chromium that goes by another name still has this object.
  if (version === 0 && !('chrome' in window)) return true;
  if (version < FIRST_WITH_ALLOWLIST) return false;

  const file = new URL(siteUrl(viewFramePath(domains)), location.href);
  const response = await fetch(file, { method: 'HEAD' }).catch(() => undefined);
  return response?.headers.get('Connection-Allowlist') === connectionAllowlist(file.searchParams);
}
