/** Whose fault a debugging case can be, in the order in which the learner is asked. */
export const CULPRITS = {
  server: { label: 'The server', meaning: 'Its code' },
  client: { label: 'The client or host', meaning: 'The app that uses the server' },
  configuration: { label: 'The configuration', meaning: 'What the server was started with' },
  'authorization-server': { label: 'The authorization server', meaning: 'It issues the tokens' },
} as const;

export type Culprit = keyof typeof CULPRITS;

export const CULPRIT_IDS = Object.keys(CULPRITS) as Culprit[];
