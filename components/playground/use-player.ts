import { useEffect, useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { prepareSandbox } from '@/components/sandbox/load-runtime';
import { isMoment } from '@/playground/analysis/explain/step';
import { findScenario } from '@/playground/content/scenarios';
import { oneCall } from '@/playground/content/scenarios/one-call';
import { Player } from '@/playground/engine/player/player';
import { Recording } from '@/playground/engine/player/recording';
import { asRecorded, toStop } from '@/playground/engine/run/courses';
import type { RunOptions } from '@/playground/engine/run/run';
import { installSubtleStandIn } from '@/playground/engine/sandbox/subtle-stand-in';
import type { Scenario } from '@/playground/trace/scenario';
import type { Cue } from './cue';
import { IN_BROWSER } from './in-browser';
import { askBeforeReplacing } from './kept-run';
import { dismissNotice } from './notice';
import type { PlayerHandle, PlayerProps } from './player-props';
import { lendSettings, useSettings } from './settings';
import { switchTransport } from './switch-transport';

/** What a page hands its player. */
export interface PageServices
  extends Pick<RunOptions, 'reach' | 'modelSettings'>, Pick<PlayerHandle, 'SignIn'> {
  /** Resolves with false, having said why, if the fragment has no run to show. */
  openLink: (player: Player, fragment: string) => Promise<boolean>;
  /** May alter each scenario as it is opened. */
  prepare?: (scenario: Scenario) => Scenario;
}

/** A player that lives as long as the component, and follows each new cue. */
export function usePlayer(cue: Cue, services: PageServices): PlayerProps {
  const run = useOwnPlayer(cue.scenario, services);
  const { open } = run;
  useEffect(() => open(cue), [open, cue]);
  return run;
}

/** A player that lives as long as the component. It starts once something is opened in it. */
export function useOwnPlayer(scenario: string, services: PageServices): PlayerProps {
  const [handle] = useState(() => createPlayer(scenario, services));
  useEffect(() => () => void handle.player.close(), [handle]);
  return useShownPlayer(handle);
}

export function createPlayer(scenario: string, services: PageServices): PlayerHandle {
  const { reach, modelSettings, SignIn, openLink, prepare = (each: Scenario) => each } = services;
  const first = prepare(findScenario(scenario) ?? oneCall);
  installSubtleStandIn();
  // An effect would come too late for the sandbox to start while the page is drawn.
  if (first.servers.length > 0) void prepareSandbox('sample');
  const player = new Player(first, { ...IN_BROWSER, reach, modelSettings });

  return {
    player,
    SignIn,
    open: (cue, onOpen) =>
      askBeforeReplacing(player, describe(cue, player.view().scenario), () => {
        follow(player, cue, { openLink, prepare });
        onOpen?.();
      }),
  };
}

/** Makes this the player that the page's settings and notices are about. */
export function useShownPlayer(handle: PlayerHandle): PlayerProps {
  const { player } = handle;
  useLayoutEffect(() => lendSettings(player), [player]);
  useLayoutEffect(() => dismissNotice, []);
  return { ...handle, view: useSyncExternalStore(player.subscribe, player.view) };
}

function describe(cue: Cue, current: Scenario): string {
  if (cue.link) return 'Opening this link';
  const scenario = cue.evidence?.scenario ?? findScenario(cue.scenario) ?? current;
  return scenario.id === current.id ? 'Starting again' : `Opening “${scenario.title}”`;
}

function follow(
  player: Player,
  cue: Cue,
  { openLink, prepare }: Required<Pick<PageServices, 'openLink' | 'prepare'>>,
): void {
  const { transport, at, about, tab, unfoldsMeta = false, link, evidence, stop } = cue;
  const current = player.view().scenario;
  const named = cue.given ?? findScenario(cue.scenario) ?? current;
  const scenario = { ...named, transport: transport ?? named.transport };
  dismissNotice();
  useSettings.setState({ unfoldsMeta, ...(tab && { tab }) });

  if (link) {
    void openLink(player, link).then((isOpen) => {
      if (!isOpen && player.view().isLoading) void player.open(prepare(named));
    });
  } else if (evidence?.recording) {
    const { scenario, recording, position } = evidence;
    void player.openRecording(new Recording(scenario.title, recording), position + 1);
  } else if (evidence) {
    const { decisions, length, position } = evidence;
    void player.open(evidence.scenario, asRecorded(decisions, length), position + 1);
  } else if (stop) {
    void player.open(scenario, toStop(stop));
  } else if (scenario.id !== current.id || current.from || !at) {
    void player.open(prepare(scenario));
  } else if (transport && transport !== current.transport) {
    void switchTransport(player, transport);
  }
  if (at) void player.goTo((step) => isMoment(step, { at, about }));
}
