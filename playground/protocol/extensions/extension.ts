import type { SentMessage } from '../sent';

/** The little that every page knows of an extension. All the rest is fetched when it is used. */
export interface Extension {
  title: string;
  /** Its key under `extensions`, in either side's capabilities. */
  id: `${string}/${string}`;
  /** What a client declares under that key. Absent if only a server declares the extension. */
  settings?: Record<string, string[]>;
  /** The address of its specification, which is one page. */
  specification: string;
  /** Whether it draws something under the diagram, which needs more of a small screen. */
  usesDock?: true;
  /** Matches the code of a server that is written for it. */
  inSource: RegExp;
  /**
   * Whether a message shows it in use, beyond a server's declaring it. A client's declaration shows
   * nothing, since a host declares all that it can do to any real server.
   */
  isUsedIn(message: SentMessage): boolean;
  /** What `Mcp-Name` repeats, if this is one of its requests and has such a thing. */
  nameIn?(request: SentMessage): string | undefined;
}
