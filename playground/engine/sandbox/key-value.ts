/** A key-value service, as a server finds it at `STORE_URL`: GET, PUT and DELETE on `/KEY`. */
export function answerFromTable(
  table: Map<string, string>,
  { method, url, body }: { method: string; url: string; body: string },
): { status: number; text: string } {
  const key = new URL(url).pathname;
  if (method === 'GET') return { status: table.has(key) ? 200 : 404, text: table.get(key) ?? '' };
  if (method === 'PUT') table.set(key, body);
  else if (method === 'DELETE') table.delete(key);
  else return { status: 405, text: '' };
  return { status: 200, text: '' };
}
