export const MEGABYTE = 1024 * 1024;

/** Past any of these, the run says which one it met and keeps its trace. */
export const LIMITS = {
  messageSize: 64 * MEGABYTE,
  messageDepth: 200,
  runEvents: 100_000,
  runSize: 128 * MEGABYTE,
  inputRounds: 10,
  /** For a simulated server. A real one's task has the time that a call has. */
  taskPolls: 500,
  listPages: 200,
  modelTurns: 25,
  /** Milliseconds that the host waits for one turn of a real model. */
  modelTime: 600_000,
  /** Milliseconds of real time for which sandboxed code may run without yielding. */
  busyTime: 3_000,
  /** Milliseconds on the run's clock that the host waits for an answer, or for progress. */
  requestTime: 60_000,
  /** Milliseconds that a call to a real server may take in all, however much progress it reports. */
  callTime: 3_600_000,
  /** The same in the command, where nobody is there to cancel it. */
  unattendedCallTime: 180_000,
  /** Milliseconds that a server gets to exit, or to end its session, once the client hangs up. */
  closeTime: 5_000,
  /** Milliseconds for which a real process may ignore `server/discover` before the handshake is tried. */
  probeTime: 15_000,
  /** The same for a real server at a URL. */
  httpProbeTime: 45_000,
  /** Milliseconds on the run's clock that a learner's client may take. The SDK's timeout is less. */
  programTime: 120_000,
  /** Events in one run of an exercise's check. */
  checkEvents: 1_000,
  /** Milliseconds for which an exercise's check waits for a learner's own program to answer. */
  checkRequestTime: 30_000,
  /** A share link, once it is unpacked. */
  linkSize: MEGABYTE,
  /** A deck's file. A browser keeps about this much for the whole site. */
  deckSize: 5 * MEGABYTE,
  deckParts: 100,
  importSize: 256 * MEGABYTE,
  /** Events in a trace file. A run that is restarted after a limit goes on in the same trace. */
  importEvents: 1_000_000,
} as const;
