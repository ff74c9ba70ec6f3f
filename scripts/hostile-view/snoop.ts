/** An expression that lists all that its frame can read of the page. A view's list is its origin. */
export const SNOOP = `[
  () => origin,
  () => 'localStorage ' + Object.values(localStorage),
  () => 'sessionStorage ' + Object.values(sessionStorage),
  () => document.cookie,
  () => String(indexedDB.open('a')),
  () => String(top.localStorage),
  () => top.document.title,
  () => top.location.href,
  () => top[top.length - 1].document.title,
  () => /[?#](?!allow=).*/.exec(document.baseURI + ' ' + document.referrer)?.[0],
].flatMap((read) => { try { return read() || []; } catch { return []; } })`;
