/** What the page tells the relay. */
export type Order =
  | { type: 'open'; html: string; title: string; policy: string }
  | { type: 'message'; json: string }
  | { type: 'keys'; areItsKeys: boolean };

/** What the relay tells the page, of itself or for the guard. */
export type Report =
  | { type: 'ready' }
  | { type: 'message'; json: string }
  | { type: 'blocked'; directive: string; address: string }
  /** The user pressed a pointer inside the view. */
  | { type: 'pressed' }
  /** The view has the focus, whether it was given it or took it. */
  | { type: 'focused' }
  | { type: 'closed'; why: string };

/** What the guard tells the relay. `'here'` answers `null`. A boolean is `areItsKeys`. */
export type GuardReport = Report | 'here';
