import type { ReactNode } from 'react';
import { Button } from '@/components/ui/Button';
import { code } from '@/playground/analysis/explain/phrasing';
import { hasAgreed } from '@/playground/engine/host/extensions/apps/agreements';
import type { View } from '@/playground/engine/player/view';
import {
  DOMAIN_KINDS,
  readDomains,
  type ViewDomains,
} from '@/playground/protocol/extensions/view-domains';
import { Remark } from '../../result/Remark';
import styles from './Dock.module.css';

const PURPOSES = {
  connect: 'requests',
  resource: 'scripts and media',
  frame: 'frames',
  baseUri: 'its base address',
};

interface DomainsProps {
  view: View;
  server: string;
  uiMeta: unknown;
  /** Whether a view that has these domains can no longer be kept from the rest. */
  opensEveryHost: boolean;
  onAgree: (domains: ViewDomains) => void;
}

/** What a view's resource asks for. All of it is blocked until the user agrees. */
export function Domains(props: DomainsProps): ReactNode {
  const { view, server, uiMeta, opensEveryHost, onAgree } = props;
  const { domains, refused, permissions } = readDomains(uiMeta, location.origin);
  const origins = [...new Set(DOMAIN_KINDS.flatMap((kind) => domains[kind]))];
  const isAllowed = hasAgreed(view.scenario, server, domains);
  const hide = (text: string): string => view.trace.hide(text);
  const purposesOf = (origin: string): string =>
    DOMAIN_KINDS.flatMap((kind) => (domains[kind].includes(origin) ? PURPOSES[kind] : [])).join(
      ', ',
    );

  return (
    <>
      {origins.length > 0 && isAllowed && (
        <Remark>{hide(`You let it reach ${origins.map(code).join(', ')}.`)}</Remark>
      )}
      {origins.length > 0 && !isAllowed && (
        <div className={styles.ask} role="group" aria-label="Domains">
          <div>
            <p>
              Blocked until you agree. The view could send them all that it knows.
              {opensEveryHost &&
                ' On this copy of the site, it could then send that to any other host too.'}
            </p>
            <ul>
              {origins.map((origin) => (
                <li key={origin}>
                  <code>{hide(origin)}</code> for {purposesOf(origin)}
                </li>
              ))}
            </ul>
          </div>
          <Button size="small" onClick={() => onAgree(domains)}>
            Allow {origins.length === 1 ? 'this domain' : 'these domains'}
          </Button>
        </div>
      )}
      {refused.slice(0, 3).map(({ value, why }, at) => (
        <Remark key={at} tone="caution">{`${code(hide(value))} stays blocked. ${why}`}</Remark>
      ))}
      {permissions.length > 0 && (
        <Remark>{`It asks for ${code(hide(permissions.join(', ')))}, which no view here gets.`}</Remark>
      )}
    </>
  );
}
