import type { Call, Play, Result, Script } from '../../engine/model/script';
import type { Decision } from '../../trace/decision';
import type { ServerSpec } from '../../trace/server-spec';
import type { Need } from './needs';

/** What the gallery says of the `server.ts` in the same folder. */
export interface Entry extends Pick<ServerSpec, 'transport' | 'era' | 'extensions'> {
  /** What it shows, in a few words. */
  title: string;
  /** What to try with it, in a sentence or two. Backticks mark code. */
  purpose: string;
  /** If something in it expires: a wait that outlasts that. */
  minutesToExpiry?: number;
  /** What the `sample` command must arrange, to run it outside the playground. */
  needs?: Need[];
  isBroken?: true;
  /** What the scripted model can be asked about it. */
  script?: Script | Script[];
}

export type Sample = Entry & { name: string };

/** Tries what a sample is there to show. Only tests play it, so it is no part of the entry. */
export type Tour = (user: {
  call: (tool: string, input?: object) => Decision;
  read: (uri: string) => Decision;
  request: (method: string, params: object) => Decision;
  listen: (notifications: object) => Decision;
  prompt: (script: Script) => Decision;
  submit: (content: object) => Decision;
  /** Presses the control with this label, in the server's first view. */
  press: (label: string) => Decision;
  wait: (minutes: number) => Decision;
  allow: Decision;
  /** Cancels the newest open request. */
  cancel: Decision;
}) => Decision[];

export function specFor({ name, transport, era, extensions }: Sample): ServerSpec {
  return {
    name,
    sample: name,
    ...(transport && { transport }),
    ...(era && { era }),
    ...(extensions && { extensions }),
  };
}

interface SingleCall {
  call: Call;
  /** What to say if the call fails, before the reason. */
  failure: string;
  /** The answer, given the result's text. Left out, it is that text. */
  reply?: (text: string) => string;
}

/** The script of a model that calls one tool, and tells the user what came of it. */
export function singleCall(prompt: string, { call, failure, reply }: SingleCall): Script {
  function* play(): Play {
    const result = yield call;
    return result.isError ? `${failure} ${excuse(result)}` : (reply?.(result.text) ?? result.text);
  }
  return { prompt, needs: [call.tool], play };
}

/** Puts a failed call into words for the user, as a model would. */
export function excuse({ text }: Result): string {
  if (text.includes('user denied')) return 'You denied the call.';
  if (text.includes('-32021')) return 'The server needs something that this app cannot provide.';
  return text;
}
