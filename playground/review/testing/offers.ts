// What a server with views or skills has, in the form that cli/testing/servers/extended.mjs serves.
import { createHash } from 'node:crypto';
import { stringify } from 'yaml';
import { bare, oldResult } from '../../analysis/rules/testing/messages';
import { connect, exchange, handshake, log } from '../../analysis/rules/testing/traces';
import { EXTENSION_NAMES, EXTENSIONS, withExtensions } from '../../protocol/extensions';
import { VIEW_TYPE } from '../../protocol/extensions/apps';
import { subjectsInTrace } from '../input/subjects-in-trace';
import { tool } from './subjects';

export const VIEW = 'ui://shop/basket.html';
export const BASKET = {
  ...tool('show_basket', 'Shows the basket.'),
  _meta: { ui: { resourceUri: VIEW } },
};

export const withView = (ui?: object) => ({
  tools: [BASKET],
  resources: { [VIEW]: { mimeType: VIEW_TYPE, text: '<!doctype html><p>Basket', _meta: { ui } } },
});

export const reaching = (...connectDomains: string[]) => withView({ csp: { connectDomains } });

export function withSkill(body = 'Ask for the receipt.', { fields = {}, files = {} } = {}) {
  const frontmatter = { name: 'refunds', description: 'Refunds an order.', ...fields };
  const texts = { 'SKILL.md': `---\n${stringify(frontmatter)}---\n${body}\n`, ...files };
  const all = Object.entries(texts).map(([path, text]) => [`skill://refunds/${path}`, text]);
  const listed = all.map(([uri, text]) => {
    const digest = `sha256:${createHash('sha256').update(text).digest('hex')}`;
    return { uri, digest, size: Buffer.byteLength(text) };
  });
  return {
    tools: [tool('list_orders', 'Lists orders.')],
    skills: [{ uri: listed[0].uri, frontmatter, resources: listed }],
    resources: Object.fromEntries(all.map(([uri, text]) => [uri, { text }])),
  };
}

/** The traffic of a client that lists all of an offer, and reads each of its `resources`. */
export function trafficOf({
  tools = [],
  skills,
  resources = {},
  listed = [],
  nextCursor,
  hasExtensions = true,
}) {
  const declared = {
    client: withExtensions({}, hasExtensions ? EXTENSION_NAMES : []),
    server: {
      tools: {},
      resources: {},
      extensions: skills === undefined ? {} : { [EXTENSIONS.skills.id]: {} },
    },
  };
  const asked = [
    ['tools/list', {}, { tools }],
    ['resources/list', {}, { resources: listed }],
    ...(skills ? [['skills/list', {}, { skills, nextCursor }]] : []),
    ...Object.entries(resources).map(([uri, fields]) => [
      'resources/read',
      { uri },
      { contents: [{ uri, ...fields }] },
    ]),
  ];
  return log(
    connect(),
    handshake('2025-11-25', declared),
    asked.map(([method, params, result], id) =>
      exchange(bare(id, method, params), oldResult(id, result)),
    ),
  );
}

/** The server called `shop`, as such a client saw it. */
export function seen(offer, rest = {}) {
  const [subject] = subjectsInTrace({ events: trafficOf(offer), remarks: [] }, 'trace');
  return { ...subject, name: 'shop', nameFrom: 'user', ...rest };
}
