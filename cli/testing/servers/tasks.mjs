// A server with tasks and no SDK, over stdio. Its argument names the one thing that it does wrong.
import { createInterface } from 'node:readline';

const [mode] = process.argv.slice(2);
const ID = 'io.modelcontextprotocol/tasks';
const TASK = {
  taskId: 'job-1',
  createdAt: '2026-07-28T09:00:00Z',
  lastUpdatedAt: '2026-07-28T09:00:00Z',
  ttlMs: null,
  pollIntervalMs: 0,
};
const CACHED = { ttlMs: 0, cacheScope: 'private' };
const TEXT = { content: [{ type: 'text', text: 'No paper.' }] };
const ENDS = {
  endless: { status: 'working' },
  failed: { status: 'failed', error: { code: -32603, message: 'The disk is full.' } },
  'tool-error-failed': { status: 'failed', result: { ...TEXT, isError: true } },
};

function answer({ method, params }) {
  const capabilities = params?._meta?.['io.modelcontextprotocol/clientCapabilities'];
  if (!capabilities) return { error: { code: -32602, message: 'No _meta' } };
  const requested = params._meta['io.modelcontextprotocol/protocolVersion'];
  if (requested !== '2026-07-28') {
    const data = { supported: ['2026-07-28'], requested };
    return { error: { code: -32022, message: 'Wrong version', data } };
  }
  if (method === 'server/discover') {
    const extensions = mode === 'unannounced' ? {} : { [ID]: {} };
    return { supportedVersions: [requested], capabilities: { tools: {}, extensions }, ...CACHED };
  }
  if (method === 'tools/list')
    return { tools: [{ name: 't', inputSchema: { type: 'object' } }], ...CACHED };
  if (method === 'tools/call') return { resultType: 'task', ...TASK, status: 'working' };
  if (!/^tasks\/(get|cancel)$/.test(method)) return { error: { code: -32601, message: 'No' } };

  if (!capabilities.extensions?.[ID] && mode !== 'careless') {
    const data = { requiredCapabilities: { extensions: { [ID]: {} } } };
    return { error: { code: -32021, message: 'Declare tasks', data } };
  }
  if (params.taskId !== TASK.taskId)
    return { error: { code: mode === 'careless' ? -32603 : -32602, message: 'No such task' } };
  if (method === 'tasks/cancel') return {};
  return { ...TASK, ...(ENDS[mode] ?? { status: 'completed', result: TEXT }) };
}

for await (const line of createInterface({ input: process.stdin })) {
  const request = JSON.parse(line);
  if (request.id === undefined) continue;
  const { error, ...fields } = answer(request);
  const _meta = { 'io.modelcontextprotocol/serverInfo': { name: 'jobs', version: '1' } };
  const result = { resultType: 'complete', ...fields, ...(fields.status && { error }), _meta };
  const body = error && !fields.status ? { error } : { result };
  console.log(JSON.stringify({ jsonrpc: '2.0', id: request.id, ...body }));
}
