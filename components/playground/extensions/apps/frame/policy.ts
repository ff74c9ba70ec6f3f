import {
  DOMAIN_KINDS,
  refusalOf,
  type ViewDomains,
} from '@/playground/protocol/extensions/view-domains';

/** Domains may come from a link, so they are checked again where they take effect. */
export function grantable(domains: ViewDomains, site: string): ViewDomains {
  const granted = { ...domains };
  for (const kind of DOMAIN_KINDS)
    granted[kind] = domains[kind].filter((domain) => !refusalOf(domain, site));
  return granted;
}

/** A view's Content Security Policy. It never has `'self'`, which a browser may take for the site. */
export function policyFor({ connect, resource, frame, baseUri }: ViewDomains): string {
  const local = ['data:', 'blob:'];
  const assets = [...local, ...resource];

  return Object.entries({
    'default-src': [],
    // All of a view's code is its server's, so `eval` gives it nothing new.
    'script-src': ["'unsafe-inline'", "'unsafe-eval'", ...assets],
    'style-src': ["'unsafe-inline'", ...assets],
    'img-src': assets,
    'font-src': assets,
    'media-src': assets,
    'worker-src': local,
    'connect-src': [...local, ...connect],
    'frame-src': frame,
    'base-uri': baseUri,
    'form-action': [],
  })
    .map(([directive, sources]) => `${directive} ${sources.join(' ') || "'none'"}`)
    .join('; ');
}
