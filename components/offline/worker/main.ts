// The service worker. Each release has its own, which serves that release and no other.
import type { Answers } from '../copy-protocol';
import { dropOthers, listedAt, measure, release, saveMissing } from './files';
import { respond } from './respond';
import { worker, type Client } from './scope';

// A release is installed whole or not at all. It then waits until no tab shows the one before it.
worker.addEventListener('install', (event) => event.waitUntil(saveMissing(event)));

worker.addEventListener('activate', (event) => {
  event.waitUntil(dropOthers(event).then(() => worker.clients.claim()));
});

worker.addEventListener('fetch', (event) => {
  const response = respond(event.request);
  if (response) event.respondWith(response);
});

worker.addEventListener('message', (event) => {
  const answers: { [Question in keyof Answers]: () => Promise<Answers[Question]> } = {
    describe: async () => ({ release, ...(await measure()) }),
    // A failure has been reported to every tab.
    mend: () => saveMissing(event).then(nothing, nothing),
    'take-over': () => takeOver(event.source),
  };
  const answer = answers[event.data as keyof Answers]();
  event.waitUntil(answer.then((value) => event.ports[0]?.postMessage(value)));
});

const nothing = (): null => null;

/** Taking over changes the files of every tab at once, so only a tab that is alone may ask it. */
async function takeOver(asker: Client): Promise<Answers['take-over']> {
  const tabs = await worker.clients.matchAll({ type: 'window', includeUncontrolled: true });
  const otherTabs = tabs.filter(({ id, url }) => id !== asker.id && isPage(url)).length;
  if (otherTabs === 0) void worker.skipWaiting();
  return { otherTabs };
}

function isPage(address: string): boolean {
  return listedAt(new URL(address).pathname)?.url.endsWith('/') === true;
}
