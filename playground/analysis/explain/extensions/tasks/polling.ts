/** How this host polls. The times are in milliseconds. */
export const POLLING = {
  /** For a server that suggests no interval, and the least after a failure. */
  usual: 1_000,
  least: 250,
  most: 60_000,
  /** How many tries in a row may fail. */
  failures: 5,
};

/** How long to wait for a server that suggests this. The wait doubles with each failure in a row. */
export function waitFor(pollIntervalMs: unknown, failures: number): number {
  const asked = typeof pollIntervalMs === 'number' ? pollIntervalMs : POLLING.usual;
  const wait = failures > 0 ? Math.max(asked, POLLING.usual) * 2 ** (failures - 1) : asked;
  return Math.round(Math.min(Math.max(wait, POLLING.least), POLLING.most));
}
