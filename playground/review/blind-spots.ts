/** What no review of a config and declarations can see. Every report ends with these. */
export const BLIND_SPOTS = [
  'The code. A server can do anything that its process or its account may, whatever it declares. Nor is a view’s HTML read.',
  'Who publishes it. A name, a registry’s listing and `serverInfo` prove little.',
  'What its tools return. Instructions can arrive in a result, a resource or a prompt.',
  'What it declares later, or to another client. Review it again, against your record.',
  'Text that is reworded, encoded or not in English. These checks look for known patterns.',
  'Your host’s own tools and settings, and what a token is allowed to do.',
] as const;

export const NO_VERDICT =
  'These checks are heuristics. Finding nothing does not show that a server is safe.';
