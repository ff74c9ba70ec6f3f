import {
  refusalOf,
  type DomainKind,
  type ViewDomains,
} from '@/playground/protocol/extensions/view-domains';

/** A view's Content Security Policy. It never has `'self'`, which a browser may take for the site. */
export function policyFor(domains: ViewDomains, site: string): string {
  // The domains may come from a link, so they are checked again where they take effect.
  const granted = (kind: DomainKind): string[] =>
    domains[kind].filter((domain) => !refusalOf(domain, site));
  const assets = ['data:', 'blob:', ...granted('resource')];

  return Object.entries({
    'default-src': [],
    'script-src': ["'unsafe-inline'", ...assets],
    'style-src': ["'unsafe-inline'", ...assets],
    'img-src': assets,
    'font-src': assets,
    'media-src': assets,
    'worker-src': ['data:', 'blob:'],
    'connect-src': ['data:', 'blob:', ...granted('connect')],
    'frame-src': granted('frame'),
    'base-uri': granted('baseUri'),
    'form-action': [],
  })
    .map(([directive, sources]) => `${directive} ${sources.join(' ') || "'none'"}`)
    .join('; ');
}
