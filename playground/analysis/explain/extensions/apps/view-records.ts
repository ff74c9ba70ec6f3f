import { readViewResource, type ViewResource } from '../../../../protocol/extensions/view-resource';
import { pickList } from '../../../../protocol/json';
import { isResponse, kindOf } from '../../../../protocol/message';
import { asList, type SentDeclaration, type SentMessage } from '../../../../protocol/sent';
import type { RunEvent } from '../../../../trace/events';
import type { AppsEvent, ViewMessage, ViewOpening } from '../../../../trace/extensions/apps';
import type { Located, Trace } from '../../../../trace/trace';
import { readOnce, type TraceReader } from '../../../../trace/trace-reader';

/** All that a trace has of one view. It grows with the trace. */
export interface ViewRecord extends Located<ViewOpening> {
  later: Located<AppsEvent>[];
}

type ViewRead = Pick<ViewOpening, 'server' | 'response' | 'uri'>;

type MissingView = Located<Extract<AppsEvent, { what: 'no-view' }>>;

export function isAppsEvent(event: RunEvent | undefined): event is AppsEvent {
  return event?.type === 'extension' && event.extension === 'apps';
}

export function isViewMessage(event: RunEvent | undefined): event is ViewMessage {
  return isAppsEvent(event) && (event.what === 'message' || event.what === 'drop');
}

/** A page of a server's resources. One with no `items` marks a new connection, which voids the earlier. */
interface Listing {
  position: number;
  server: string;
  items?: readonly SentDeclaration[];
}

class Views implements TraceReader {
  readonly opened: ViewRecord[] = [];
  readonly missing: MissingView[] = [];
  readonly #listings: Listing[] = [];

  note(event: RunEvent, position: number): void {
    if (event.type === 'connect') this.#listings.push({ position, server: event.server });
    if (event.type === 'wire' && event.from === 'server' && event.message?.result?.resources) {
      const items = asList(event.message.result.resources);
      this.#listings.push({ position, server: event.server, items });
    }
    if (!isAppsEvent(event)) return;
    if (event.what === 'no-view') this.missing.push({ position, event });
    else if (event.what === 'open') this.opened.push({ position, event, later: [] });
    else this.find(event)?.later.push({ position, event });
  }

  find({ server, view }: { server: string; view: number }): ViewRecord | undefined {
    return this.opened.findLast(({ event }) => event.server === server && event.view === view);
  }

  /** The entry that a view had in its server's list when it was read. */
  listed({ server, response, uri }: ViewRead): SentDeclaration {
    const isOwn = (item: SentDeclaration): boolean => item?.uri === uri;
    return this.#listings
      .filter((listing) => listing.server === server && listing.position < response)
      .findLast(({ items }) => items?.some(isOwn) ?? true)
      ?.items?.find(isOwn);
  }
}

export const viewsIn = readOnce(() => new Views());

export function resourceOf(trace: Trace, read: ViewRead): ViewResource {
  const { result } = trace.messageAt(read.response) ?? {};
  return readViewResource(result, read.uri, viewsIn(trace).listed(read));
}

/** The request that a response between a view and its host answers. */
export function requestFor(trace: Trace, response: ViewMessage, position: number): SentMessage {
  if (!isResponse(response.message)) return undefined;
  const earlier = viewsIn(trace).find(response)?.later ?? [];
  const found = earlier.findLast(
    ({ event, position: at }) =>
      at < position &&
      event.what === 'message' &&
      event.from !== response.from &&
      kindOf(event.message) === 'request' &&
      event.message?.id === response.message?.id,
  )?.event;
  return isViewMessage(found) ? found.message : undefined;
}

/** Whether the parameters of `ui/initialize` let the host give the view the whole pane. */
export function offersFullscreen(params: unknown): boolean {
  return pickList(params, 'appCapabilities', 'availableDisplayModes').includes('fullscreen');
}
