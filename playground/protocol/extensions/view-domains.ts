import { pick, pickEntries } from '../json';

export const DOMAIN_KINDS = ['connect', 'resource', 'frame', 'baseUri'] as const;
type DomainKind = (typeof DOMAIN_KINDS)[number];

/** Origins, by what a view may do with them. A resource writes `connect` as `csp.connectDomains`. */
export type ViewDomains = Readonly<Record<DomainKind, readonly string[]>>;

export const NO_DOMAINS: ViewDomains = { connect: [], resource: [], frame: [], baseUri: [] };

interface RefusedDomain {
  kind: DomainKind;
  /** As it was declared, or as JSON if it was not text. */
  value: string;
  /** A sentence. */
  why: string;
}

interface DeclaredDomains {
  domains: ViewDomains;
  refused: RefusedDomain[];
  /** Such as `camera`. A view here is never granted one. */
  permissions: string[];
}

const ORIGIN = /^(?:https?|wss?):\/\/(\*\.)?((?:[a-z\d-]+\.)*[a-z\d-]+)(?::(\d{1,5}))?\/?$/i;

/**
 * What a view's resource asks for in its `_meta.ui`. With `site`, the page's own origin, that one
 * is refused too.
 *
 * @example readDomains({ csp: { connectDomains: ['https://api.example'] } }).domains.connect
 */
export function readDomains(uiMeta: unknown, site?: string): DeclaredDomains {
  const refused: RefusedDomain[] = [];
  const domains = { ...NO_DOMAINS };

  for (const kind of DOMAIN_KINDS) {
    const refuse = (value: unknown, why: string): void => {
      refused.push({ kind, value: typeof value === 'string' ? value : JSON.stringify(value), why });
    };
    const declared = pick(uiMeta, 'csp', `${kind}Domains`) ?? [];
    if (!Array.isArray(declared)) {
      refuse(declared, `${kind}Domains must be an array.`);
      continue;
    }
    const origins = new Set<string>();
    for (const value of declared as unknown[]) {
      const why = refusalOf(value, site);
      if (why) refuse(value, why);
      else origins.add(String(value).toLowerCase().replace(/\/$/, ''));
    }
    domains[kind] = [...origins];
  }

  const permissions = pickEntries(uiMeta, 'permissions').flatMap(([name, is]) => (is ? name : []));
  return { domains, refused, permissions };
}

/** Why this may not go into a view's Content Security Policy, if it may not. */
export function refusalOf(value: unknown, site?: string): string | undefined {
  if (typeof value !== 'string') return 'It is not text.';
  if (/^'[\w-]+'$/.test(value)) return 'It is a keyword of the policy, and not an origin.';
  if (/[\s;,'"]/.test(value))
    return 'It has a space, a quote or a separator, which could add rules to the policy.';
  if (/^(?:[a-z]+:\/\/)?\*(?::[\d*]+)?\/?$/i.test(value)) return 'It stands for every host.';
  if (/^[a-z][a-z\d+.-]*:(?:\/\/)?$/i.test(value))
    return 'A scheme alone stands for every address of that scheme.';

  const [isOrigin, wildcard, host = '', port = ''] = ORIGIN.exec(value) ?? [];
  if (!isOrigin || Number(port) > 65_535)
    return 'It is not an origin, such as https://api.example.com: a scheme, a host and perhaps a port.';
  if (wildcard && !/\.[a-z]/i.test(host)) return 'Its wildcard stands for too many hosts.';
  if (site && coversSite(new URL(site), host.toLowerCase(), Number(port), Boolean(wildcard)))
    return 'It could be this site’s own address.';
  return undefined;
}

function coversSite(site: URL, host: string, port: number, hasWildcard: boolean): boolean {
  // A site on a port of its own is on somebody's computer, which any name can be made to point at.
  if (site.port) return port === Number(site.port);
  // A policy that allows HTTP allows HTTPS too, so neither the scheme nor its port sets them apart.
  const isSameHost = hasWildcard ? site.hostname.endsWith(`.${host}`) : site.hostname === host;
  return isSameHost && [0, 80, 443].includes(port);
}
