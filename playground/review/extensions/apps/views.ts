import * as z from 'zod';
import { viewsNamedBy } from '../../../analysis/explain/extensions/apps/views-in';
import { DOMAIN_KINDS, readDomains } from '../../../protocol/extensions/view-domains';
import { pick } from '../../../protocol/json';
import type { SentDeclaration } from '../../../protocol/sent';
import type { Subject } from '../../subject';

/** A resource that was read, and each `_meta.ui` that came with it. */
export interface ViewRead {
  uri: string;
  declared: unknown[];
}

export const DOMAIN_FIELDS = DOMAIN_KINDS.map((kind) => `${kind}Domains` as const);
export type DomainField = (typeof DOMAIN_FIELDS)[number];

/** All that a view may ask its host for. */
export const GRANTS = [...DOMAIN_FIELDS, 'permissions'] as const;
type Grant = (typeof GRANTS)[number];

const names = z.array(z.string());

export const PinnedView = z.looseObject({
  uri: z.string(),
  /** Otherwise it has only what the list of resources declares for it. */
  isRead: z.boolean(),
  connectDomains: names,
  resourceDomains: names,
  frameDomains: names,
  baseUriDomains: names,
  permissions: names,
});
export type PinnedView = z.infer<typeof PinnedView>;

interface View {
  asks: PinnedView;
  tools: SentDeclaration[];
}

/** Each view that a server's tools name. */
export function viewsOf({ tools = [], resources = [], sightings }: Subject): View[] {
  const reads = new Map(sightings?.viewReads?.map(({ uri, declared }) => [uri, declared]));
  const listed = new Map(resources.map((each) => [each?.uri, pick(each?._meta, 'ui')]));
  return [...viewsNamedBy(tools)].map(([uri, users]) => {
    // A host may go by the list or by the contents, so what either asks for counts.
    const all = [listed.get(uri), ...(reads.get(uri) ?? [])].map((ui) => readDomains(ui));
    const asks = withGrants({ uri, isRead: reads.has(uri) }, (grant) =>
      all.flatMap(({ domains, refused, permissions }) => {
        const kind = DOMAIN_KINDS.find((each) => `${each}Domains` === grant);
        if (!kind) return permissions;
        // What the playground refuses, another host may put in its policy as it stands.
        const others = refused.filter((each) => each.kind === kind).map(({ value }) => value);
        return [...domains[kind], ...others];
      }),
    );
    return { asks, tools: users };
  });
}

export function withGrants(
  { uri, isRead }: Pick<PinnedView, 'uri' | 'isRead'>,
  valuesOf: (grant: Grant) => string[],
): PinnedView {
  const grants = GRANTS.map((grant) => [grant, [...new Set(valuesOf(grant))].sort()]);
  return { uri, isRead, ...(Object.fromEntries(grants) as Record<Grant, string[]>) };
}
