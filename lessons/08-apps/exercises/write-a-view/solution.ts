import { McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import * as z from 'zod';

/** This function is the view's script. It runs in the frame, where it has only its `page`. */
async function view(page: Page): Promise<void> {
  const borrowed: string[] = [];

  async function borrow({ id, title }: Book): Promise<void> {
    const call = { name: 'borrow_book', arguments: { id } };
    const { result, error } = await page.request('tools/call', call);
    page.say(error ? error.message : result.content[0].text);
    if (error || result.isError) return;

    borrowed.push(title);
    const text = `The user has borrowed: ${borrowed.join(', ')}.`;
    await page.request('ui/update-model-context', { content: [{ type: 'text', text }] });
  }

  page.listen(({ id, method, params }) => {
    if (method === 'ui/notifications/tool-result') {
      const { books } = params.structuredContent;
      for (const book of books) page.addButton(book.title, () => borrow(book));
    }
    if (method === 'ui/resource-teardown') page.send({ id, result: {} });
  });

  await page.request('ui/initialize', {
    protocolVersion: '2026-01-26',
    appInfo: { name: 'shelf', version: '1.0.0' },
    appCapabilities: {},
  });
  page.send({ method: 'ui/notifications/initialized' });
}

// Leave the rest as it is: what the page gives the view, and then the server.

interface Page {
  /** Posts a notification or a response to the host. It adds `jsonrpc`. */
  send: (message: object) => void;
  /** Posts a request, and resolves with the host's response. */
  request: (method: string, params: object) => Promise<Reply>;
  /** The handler gets each request and each notification from the host. */
  listen: (handler: (message: { id?: number; method: string; params: Result }) => void) => void;
  addButton: (label: string, onPress: () => unknown) => void;
  /** Shows one line of text, in place of the line before. */
  say: (text: string) => void;
}

type Reply =
  { result: Result; error?: undefined } | { result?: undefined; error: { message: string } };

interface Result {
  content: [{ text: string }];
  structuredContent: { books: Book[] };
  isError?: boolean;
}

interface Book {
  id: number;
  title: string;
}

// A real project builds this page from files of its own. Here, `view` is copied in as text.
const HTML = `<!doctype html>
<html lang="en">
<title>Shelf</title>
<style>
  body { margin: 12px; background: white; color: black; font: 14px system-ui, sans-serif }
  button { margin: 0 6px 6px 0; padding: 6px 10px; font: inherit }
</style>
<div id="books"></div>
<p id="line" role="status"></p>
<script>
  const waiting = new Map();
  const handlers = [];
  const post = (message) => parent.postMessage({ jsonrpc: '2.0', ...message }, '*');

  addEventListener('message', ({ source, data }) => {
    if (source !== parent) return;
    if (data.method) handlers.forEach((handler) => handler(data));
    else waiting.get(data.id)?.(data);
  });

  (${view.toString()})({
    send: post,
    request: (method, params) => new Promise((resolve) => {
      const id = waiting.size + 1;
      waiting.set(id, resolve);
      post({ id, method, params });
    }),
    listen: (handler) => handlers.push(handler),
    addButton: (textContent, onclick) =>
      books.append(Object.assign(document.createElement('button'), { textContent, onclick })),
    say: (text) => (line.textContent = text),
  });
</script>
</html>`;

const VIEW = 'ui://library/shelf';
const VIEW_TYPE = 'text/html;profile=mcp-app';

const BOOKS: Book[] = [
  { id: 14, title: 'The Quiet Sea' },
  { id: 27, title: 'Sea Birds' },
  { id: 31, title: 'Maps of the Sea' },
  { id: 45, title: 'A Small Garden' },
  { id: 58, title: 'Garden Birds' },
];
const onLoan = new Set([31]);

export default function createServer(): McpServer {
  const server = new McpServer({ name: 'library', version: '1.0.0' });

  server.registerTool(
    'find_books',
    {
      description: 'Find the books that have a word in their title.',
      inputSchema: z.object({ word: z.string() }),
      _meta: { ui: { resourceUri: VIEW } },
    },
    ({ word }) => {
      const books = BOOKS.filter(({ title }) => title.toLowerCase().includes(word.toLowerCase()));
      const titles = books.map(({ title }) => title).join(', ');
      return { ...answer(`Found: ${titles || 'nothing'}.`), structuredContent: { books } };
    },
  );

  server.registerTool(
    'borrow_book',
    {
      description: 'Borrow one book.',
      inputSchema: z.object({ id: z.literal(BOOKS.map(({ id }) => id)) }),
      _meta: { ui: { visibility: ['app'] } },
    },
    ({ id }) => {
      if (onLoan.has(id)) return { ...answer('That book is on loan.'), isError: true };
      onLoan.add(id);
      return answer(`Collect it from shelf ${id}.`);
    },
  );

  server.registerResource('shelf', VIEW, { mimeType: VIEW_TYPE }, () => ({
    contents: [{ uri: VIEW, mimeType: VIEW_TYPE, text: HTML }],
  }));

  return server;
}

function answer(text: string): CallToolResult {
  return { content: [{ type: 'text', text }] };
}
