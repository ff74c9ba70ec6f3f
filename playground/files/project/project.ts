import type { Need } from '../../content/samples/needs';
import type { ExtensionName } from '../../protocol/extensions';
import type { ServerSpec } from '../../trace/server-spec';

/** A server as it stands in the editor. */
export interface ProjectSource extends Pick<ServerSpec, 'name' | 'transport' | 'era'> {
  source: string;
}

/** What a project's own files are written from. Its name has only letters, digits and hyphens. */
export interface Plan extends Pick<ServerSpec, 'name' | 'transport' | 'era'> {
  folder: string;
  needs: Need[];
  /** The server's file calls `serveStdio` or connects to stdio, so it is the whole program. */
  startsItself: boolean;
  /** The file that Node is given. */
  entry: string;
  /** What the server's file imports. */
  packages: string[];
  extensions: ExtensionName[];
}

export interface Project {
  folder: string;
  /** By path, within the folder. */
  files: Record<string, string>;
}

/** The port that a project's README and scripts suggest. */
export const PORT = 3000;
export const ENDPOINT = `http://127.0.0.1:${PORT}/mcp`;

/** Stands for the user's name on npm and on GitHub. */
export const OWNER = 'your-name';
