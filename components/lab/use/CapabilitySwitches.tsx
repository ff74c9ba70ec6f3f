import type { ReactNode } from 'react';
import styles from '@/components/live/Live.module.css';
import shared from '@/components/ui/Panel.module.css';
import type { Player } from '@/playground/engine/player/player';
import {
  declaredExtensions,
  EXTENSION_NAMES,
  EXTENSIONS,
  withExtensions,
  type ExtensionName,
} from '@/playground/protocol/extensions';
import type { SentCapabilities } from '@/playground/protocol/sent';
import type { ServerSpec } from '@/playground/trace/server-spec';

const LABELS = {
  form: 'Elicitation: forms',
  url: 'Elicitation: URLs',
  sampling: 'Sampling',
  roots: 'Roots',
};
type Switches = Record<keyof typeof LABELS, boolean>;

interface CapabilitySwitchesProps {
  player: Player;
  spec: ServerSpec;
  /** What the trace shows that the client declared. */
  declared: SentCapabilities;
}

/** Lets the client act like a host that can do less, or more. */
export function CapabilitySwitches({ player, spec, declared }: CapabilitySwitchesProps): ReactNode {
  const current = (spec.capabilities as SentCapabilities) ?? declared;
  if (!current) return null;
  const switches = switchesOf(current);
  const off = Object.values(switches).filter((isOn) => !isOn).length;

  const extensions =
    spec.extensions ?? (spec.isLive ? EXTENSION_NAMES : declaredExtensions(declared));

  function declare(core: Switches, extensions: ExtensionName[]): void {
    const capabilities = withExtensions(capabilitiesOf(core), extensions);
    void player.append({ type: 'restart', server: spec.name, capabilities, extensions });
  }

  function setExtension(name: ExtensionName, isOn: boolean): void {
    declare(
      switches,
      EXTENSION_NAMES.filter((each) => (each === name ? isOn : extensions.includes(each))),
    );
  }

  return (
    <details className={styles.more}>
      <summary>The client’s capabilities{spec.capabilities && off > 0 && ` (${off} off)`}</summary>
      <div className={shared.stack}>
        <div className={shared.row}>
          {Object.entries(LABELS).map(([name, label]) => (
            <label key={name} className={shared.check}>
              <input
                type="checkbox"
                checked={switches[name as keyof Switches]}
                onChange={({ target }) =>
                  declare({ ...switches, [name]: target.checked }, extensions)
                }
              />
              {label}
            </label>
          ))}
        </div>
        <div className={shared.row}>
          {EXTENSION_NAMES.map((name) => (
            <label key={name} className={shared.check}>
              <input
                type="checkbox"
                checked={extensions.includes(name)}
                onChange={({ target }) => setExtension(name, target.checked)}
              />
              Extension: {EXTENSIONS[name].title}
            </label>
          ))}
        </div>
        <p className={shared.faint}>
          Turn one off to see what the server does in a host that lacks it. A change restarts the
          server, or reconnects to one at a URL.
        </p>
      </div>
    </details>
  );
}

function switchesOf(capabilities: NonNullable<SentCapabilities>): Switches {
  const { elicitation, sampling, roots } = capabilities;
  const url = Boolean(elicitation?.url);
  // An empty `elicitation` stands for forms alone.
  const form = Boolean(elicitation?.form ?? (elicitation && !url));
  return { form, url, sampling: Boolean(sampling), roots: Boolean(roots) };
}

function capabilitiesOf({
  form,
  url,
  sampling,
  roots,
}: Switches): NonNullable<ServerSpec['capabilities']> {
  return {
    ...((form || url) && { elicitation: { ...(form && { form: {} }), ...(url && { url: {} }) } }),
    ...(sampling && { sampling: {} }),
    ...(roots && { roots: {} }),
  };
}
