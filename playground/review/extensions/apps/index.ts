import { readEveryView, viewReadsIn } from '../../../analysis/explain/extensions/apps/views-in';
import { count } from '../../../analysis/explain/phrasing';
import { isVisibleTo } from '../../../protocol/extensions/view-tools';
import type { Comparison, FieldChange } from '../../record/differences';
import type { Pinned } from '../../record/pins';
import type { ReviewExtension } from '../extension';
import { nameOf, VIEW_KINDS } from './kinds';
import { DOMAIN_FIELDS, GRANTS, viewsOf, withGrants, type PinnedView } from './views';

export const apps: ReviewExtension = {
  requests: readEveryView,
  kinds: VIEW_KINDS,
  compare,

  seenIn(trace, server) {
    const viewReads = [...viewReadsIn(trace, server)]
      .filter(([uri, declared]) => uri.startsWith('ui://') || declared.length > 0)
      .map(([uri, declared]) => ({ uri, declared }));
    return viewReads.length > 0 ? { viewReads } : {};
  },

  gaps(subject) {
    const views = viewsOf(subject);
    const unread = views.filter(({ asks }) => !asks.isRead).length;
    if (unread === 0) return [];
    return [
      `Not read: ${unread} of its ${count(views.length, 'view')}. Only a view’s resource says which domains and permissions it asks for.`,
    ];
  },

  // The model writes a tool's arguments, the host hands them to its view, and the view can send them on.
  outlets: (subject) =>
    viewsOf(subject)
      .filter(({ asks }) => reachesOut(asks))
      .flatMap(({ tools }) => tools.filter((tool) => isVisibleTo('model', tool)))
      .map((tool) => `the view of ${nameOf(tool)}`),

  pin(subject) {
    const views = viewsOf(subject).map(({ asks }) => asks);
    return views.length > 0 ? { views } : {};
  },

  pinsAfter(then, now) {
    const earlier = byUri(then);
    const views = now.views?.map((view) => {
      const old = view.isRead ? undefined : earlier.get(view.uri);
      return old ? withGrants(old, (grant) => [...old[grant], ...view[grant]]) : view;
    });
    return { views: now.tools ? views : then.views };
  },

  facts({ views = [] }) {
    const unread = views.filter(({ isRead }) => !isRead).length;
    const domains = new Set(views.flatMap((view) => DOMAIN_FIELDS.flatMap((field) => view[field])));
    return {
      Views: views.length > 0 ? `${views.length}${unread > 0 ? ` (${unread} not read)` : ''}` : '',
      'View domains': [...domains].join(', '),
    };
  },
};

/** A base address grants no request, and `data:` and `blob:` stay in the browser. */
function reachesOut({ connectDomains, resourceDomains, frameDomains }: PinnedView): boolean {
  return [...connectDomains, ...resourceDomains, ...frameDomains].some(
    (source) => !/^(?:data:|blob:|'[\w-]+')$/i.test(source),
  );
}

function byUri({ views = [] }: Pinned): Map<string, PinnedView> {
  return new Map(views.map((view) => [view.uri, view]));
}

/** A view that is new or gone shows as a change to its tool, so this compares only what views ask for. */
function compare(then: Pinned, now: Pinned): Comparison {
  const earlier = byUri(then);
  const pairs = (now.views ?? []).map((view) => {
    const old = earlier.get(view.uri);
    return { view, old, changes: changesIn(old, view) };
  });
  const unread = pairs.filter(({ view }) => !view.isRead);
  // A decision may have been made in the knowledge that a view could not be read.
  const isNews = unread.some(({ old }) => old?.isRead !== false);
  const wasUnseen = pairs.some(
    ({ old, changes }) => changes.length > 0 && (old ? !old.isRead : !then.views),
  );
  return {
    changes: pairs.flatMap(({ changes }) => changes),
    notCompared: unread.length > 0 ? [isNews ? 'views' : 'unread views'] : [],
    remarks: wasUnseen ? ['That decision did not cover what its views ask for.'] : [],
  };
}

function changesIn(old: PinnedView | undefined, view: PinnedView): FieldChange[] {
  return GRANTS.flatMap((grant) => {
    const place = `view ${view.uri} › ${grant}`;
    const [before, after] = [new Set(old?.[grant]), new Set(view[grant])];
    const gone = view.isRead ? [...before].filter((each) => !after.has(each)) : [];
    return [
      ...view[grant].filter((each) => !before.has(each)).map((each) => ({ place, after: each })),
      ...gone.map((each) => ({ place, before: each })),
    ];
  });
}
