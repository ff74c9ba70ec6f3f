// A view shares these globals and can replace any of them. So whatever runs later uses only what
// was taken here, and turns each argument into text once.
import { defuse, HELD_LINK, sealed } from './defuse';
import { filterArguments, native, reader, remove, wrap, type Filter } from './natives';

type Rules = Record<string, (input: string, type: string, sink: string) => string | null>;
declare const trustedTypes: { createPolicy(name: string, rules: Rules): unknown };

const { apply } = Reflect;
const toText = String;

/** Closes the ways to the network that a Content Security Policy leaves open. */
export function closeGaps(): void {
  remove(window, /^(webkit|moz)?RTC/);
  filterMarkup();
  filterLinks();
  mutePresses();
}

const WHOLE_MARKUP = sealed(
  /(erHTML|insertAdjacentHTML|HTMLUnsafe|ContextualFragment|parseFromString|execCommand)$/,
);
const XML_DISGUISE = sealed(/<!ENTITY|<!ATTLIST|<[^<> \t\n\r]*:link/);

/** With Trusted Types, the browser hands each text that is to become markup to these rules. */
function filterMarkup(): void {
  trustedTypes.createPolicy('default', {
    // That leaves out `srcdoc`, and `document.write`, which could spell a tag in pieces.
    createHTML: (markup, _, sink) =>
      WHOLE_MARKUP.test(sink) && !XML_DISGUISE.test(markup) ? defuse(markup) : null,
    // A `javascript:` address can give a whole new document.
    createScript: (code, _, sink) => (sink === 'Location href' ? null : code),
    createScriptURL: (address) => address,
  });
  // A library's own policy gives plain text, which then meets the rules above.
  const factory = Object.getPrototypeOf(trustedTypes) as object;
  wrap(factory, 'createPolicy', 'value', () => (name, rules) => ({ name, ...(rules as Rules) }));
  wrap(factory, 'defaultPolicy', 'get', () => () => null);

  // These parse markup without asking the rules.
  remove(window, /^XSLTProcessor$/);
  for (const owner of [Element.prototype, ShadowRoot.prototype, Document])
    remove(owner, /^(?!(inner|outer|get|insertAdjacent)HTML$|(set|parse)HTMLUnsafe$).*HTML/);
  wrap(XMLHttpRequest.prototype, 'responseXML', 'get', () => () => null);
  filterArguments(XMLHttpRequest.prototype, 'responseType', 'set', (_, given) => {
    const type = toText(given);
    return [type === 'document' ? 'text' : type];
  });
}

const REL = sealed(/^rel$/i);

/** Every way to set a `<link>`'s `rel`. It would connect at once, so undoing it is too late. */
function filterLinks(): void {
  const held = (given: unknown): string => {
    const kind = toText(given);
    return HELD_LINK.test(kind) ? kind : 'blocked';
  };
  const { relList } = document.createElement('link');
  wrap(HTMLLinkElement.prototype, 'relList', 'get', () => () => relList);
  wrap(HTMLLinkElement.prototype, 'relList', 'set', () => () => undefined);
  filterArguments(HTMLLinkElement.prototype, 'rel', 'set', (_, kind) => [held(kind)]);

  const tagOf = reader(Element.prototype, 'localName');
  const valueFor = (element: unknown, name: string, value: unknown): unknown =>
    REL.test(name) && tagOf(element) === 'link' ? held(value) : value;
  filterArguments(Element.prototype, 'setAttribute', 'value', (element, given, value) => {
    const name = toText(given);
    return [name, valueFor(element, name, value)];
  });
  filterArguments(Element.prototype, 'setAttributeNS', 'value', (element, space, given, value) => {
    const name = toText(given);
    return [space, name, valueFor(element, name, value)];
  });

  // An attribute is also a node, which can be changed, or moved from another element.
  const typeOf = reader(Node.prototype, 'nodeType');
  const nameOf = reader(Attr.prototype, 'localName');
  const valueOf = reader(Attr.prototype, 'value');
  const setValue = native(Attr.prototype, 'value', 'set');
  const { ATTRIBUTE_NODE } = Node;
  const isRel = (node: unknown): boolean =>
    typeOf(node) === ATTRIBUTE_NODE && REL.test(toText(nameOf(node)));
  const onChange: Filter = (node, value) => [isRel(node) ? held(value) : value];
  const onMove: Filter = (_, node) => {
    if (isRel(node)) apply(setValue, node, [held(valueOf(node))]);
    return [node];
  };
  filterArguments(Attr.prototype, 'value', 'set', onChange);
  filterArguments(Node.prototype, 'nodeValue', 'set', onChange);
  filterArguments(Node.prototype, 'textContent', 'set', onChange);
  for (const ending of ['', 'NS']) {
    filterArguments(Element.prototype, `setAttributeNode${ending}`, 'value', onMove);
    filterArguments(NamedNodeMap.prototype, `setNamedItem${ending}`, 'value', onMove);
  }
}

const ANCHOR = sealed(/^(a|area)$/);

/** Firefox connects to a link's host as soon as a button goes down on it, unless that is cancelled. */
function mutePresses(): void {
  const pathOf = native(Event.prototype, 'composedPath', 'value');
  const cancel = native(Event.prototype, 'preventDefault', 'value');
  const tagOf = reader(Element.prototype, 'localName');
  const spaceOf = reader(Element.prototype, 'namespaceURI');
  function mayBeLink(node: unknown): boolean {
    try {
      return (
        ANCHOR.test(toText(tagOf(node))) || spaceOf(node) === 'http://www.w3.org/1998/Math/MathML'
      );
    } catch {
      return false;
    }
  }
  function onPress(event: Event): void {
    const path = apply(pathOf, event, []) as unknown[];
    for (let at = 0; at < path.length; at++) if (mayBeLink(path[at])) apply(cancel, event, []);
  }
  addEventListener('mousedown', onPress, true);

  // The first would hide a link from that listener, and the second would remove the listener.
  filterArguments(Element.prototype, 'attachShadow', 'value', (_, options) => [
    { ...(options as object), mode: 'open' },
  ]);
  remove(Document.prototype, /^open$/);
}
