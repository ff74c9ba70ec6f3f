import { siteUrl } from '@/components/ui/site-url';
import type { ViewDomains } from '@/playground/protocol/extensions/view-domains';
import {
  connectionAllowlist,
  SAVED_FRAME_POLICY,
  viewFramePath,
} from '@/playground/protocol/extensions/view-frame';

const FIRST_WITH_ALLOWLIST = 152;

interface FrameFile {
  /** A view that is given these domains can reach no other. */
  isSealed: boolean;
  /** It comes from the saved copy of the site, and so does its seal. */
  isSaved: boolean;
}

/** Reads the headers that a view's outer frame will come with. */
export async function probeFrame(domains: ViewDomains): Promise<FrameFile> {
  const file = new URL(siteUrl(viewFramePath(domains)), location.href);
  const response = await fetch(file, { method: 'HEAD' }).catch(() => undefined);
  const allowlist = response?.headers.get('Connection-Allowlist');
  return {
    isSealed: isSealed(allowlist === connectionAllowlist(file.searchParams)),
    isSaved: response?.headers.get('Content-Security-Policy') === SAVED_FRAME_POLICY,
  };
}

/**
 * Chromium connects to a navigation's host before it asks the policy, and the host's name can carry
 * data. Only a header stops that, and not every host of this site sends it.
 */
function isSealed(hasAllowlist: boolean): boolean {
  const version = Number(/Chrome\/(\d+)/.exec(navigator.userAgent)?.[1] ?? 0);
  // A Chromium that goes by another name still has this object.
  if (version === 0 && !('chrome' in window)) return true;
  return version >= FIRST_WITH_ALLOWLIST && hasAllowlist;
}
