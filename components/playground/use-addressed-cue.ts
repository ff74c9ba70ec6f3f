import { useSearchParams } from 'next/navigation';
import { useCallback, useEffect, useState } from 'react';
import { findScenario } from '@/playground/scenarios';
import type { Cue, Showing } from './cue';
import { cueFrom, sharedRun } from './cue-address';

const FIRST_SCENARIO = 'one-call';

interface AddressedCue {
  cue: Cue;
  onShow: (showing: Showing) => void;
  /** What the address asked for, if there is no such scenario. */
  unknown: string | undefined;
}

/** Keeps the page's address and its playground in step, whichever changes. */
export function useAddressedCue(): AddressedCue {
  const query = useSearchParams();
  const asked = query.get('scenario') ?? FIRST_SCENARIO;
  const scenario = findScenario(asked) ? asked : FIRST_SCENARIO;

  const [cue, setCue] = useState<Cue>(() => ({ ...cueFrom(scenario, query), link: sharedRun() }));
  const [shown, setShown] = useState<Omit<Showing, 'topic'>>({ scenario });
  const [addressed, setAddressed] = useState(scenario);
  if (addressed !== scenario) {
    setAddressed(scenario);
    if (shown.scenario !== scenario && !shown.from) setCue(cueFrom(scenario, query));
  }

  useEffect(() => {
    function onHashChange(): void {
      const link = sharedRun();
      if (link) setCue({ scenario: FIRST_SCENARIO, link });
    }
    addEventListener('hashchange', onHashChange);
    return () => removeEventListener('hashchange', onHashChange);
  }, []);

  const onShow = useCallback(
    ({ scenario, from }: Showing) => {
      if (scenario === shown.scenario && from === shown.from) return;
      setShown({ scenario, from });
      if (from === 'link' || (from && sharedRun())) return;
      history.replaceState(null, '', from ? location.pathname : `?scenario=${scenario}`);
    },
    [shown],
  );

  return { cue, onShow, unknown: asked === scenario ? undefined : asked };
}
