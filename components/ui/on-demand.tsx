import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { Button } from './Button';
import { Loading, Placeholder } from './Placeholder';

/**
 * A component whose code is fetched when it is first shown, after the page around it is running.
 * `what` names it to the reader, as in "the editor".
 */
export function onDemand<Props extends object>(
  what: string,
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let loaded: { Loaded: ComponentType<Props> } | undefined;

  return function OnDemand(props: Props): ReactNode {
    const [state, setState] = useState<typeof loaded | 'failed'>(loaded);
    useEffect(() => {
      load().then(
        (Loaded) => setState((loaded ??= { Loaded })),
        () => setState('failed'),
      );
    }, []);

    if (state === undefined) return <Loading what={what} />;
    if (state !== 'failed') return <state.Loaded {...props} />;
    return (
      <Placeholder role="alert">
        <p>Could not download {what}. Check your connection.</p>
        <Button onClick={() => location.reload()}>Reload the page</Button>
      </Placeholder>
    );
  };
}
