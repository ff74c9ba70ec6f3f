import { Pencil, Plus, RotateCw, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { ExtensionSlot } from '@/components/playground/extensions';
import { LongText } from '@/components/playground/LongText';
import type { PlayerProps } from '@/components/playground/player-props';
import { Boundary } from '@/components/ui/Boundary';
import { Button } from '@/components/ui/Button';
import { InlineText } from '@/components/ui/InlineText';
import { onDemand } from '@/components/ui/on-demand';
import styles from '@/components/ui/Panel.module.css';
import { Segmented } from '@/components/ui/Segmented';
import { offeringOf, type Offering } from '@/playground/analysis/explain/offerings';
import { shownName } from '@/playground/analysis/explain/shown-name';
import { GALLERY } from '@/playground/content/samples';
import { can, transportOf } from '@/playground/engine/player/view';
import { FIRST_STATELESS } from '@/playground/protocol/revisions';
import { shorten } from '@/playground/protocol/shorten';
import { Failure } from '../Failure';
import { HoldSwitch } from '../HoldSwitch';
import { showMigration, useLab } from '../lab-state';
import { ServerPicker, useChosenServer } from '../ServerPicker';
import { useKept, type Bench } from './bench';
import { CapabilitySwitches } from './CapabilitySwitches';
import { ClockButton } from './ClockButton';
import { ConnectButton } from './ConnectButton';
import { Gallery } from './Gallery';
import { PromptsSection } from './PromptsSection';
import { ResourcesSection } from './ResourcesSection';
import { ReviewButton } from './ReviewButton';
import { ToolsSection } from './ToolsSection';

const ModelSection = onDemand(
  'the form',
  async () => (await import('./ModelSection')).ModelSection,
);
const RawSection = onDemand('the form', async () => (await import('./RawSection')).RawSection);

const SECTIONS = [
  { value: 'tools', title: 'Tools' },
  { value: 'resources', title: 'Resources' },
  { value: 'prompts', title: 'Prompts' },
  { value: 'model', title: 'Model' },
  { value: 'raw', title: 'Raw' },
] as const;

export function UsePanel({ player, view }: PlayerProps): ReactNode {
  const spec = useChosenServer(view);
  const [isAdding = false, setAdding] = useKept<boolean>(['adding']);
  if (!spec || isAdding) {
    return (
      <Gallery
        player={player}
        view={view}
        canLeave={Boolean(spec)}
        onDone={() => setAdding(false)}
      />
    );
  }

  const server = spec.name;
  const name = shownName(view.trace, server);
  const offering = offeringOf(view.trace, server);
  const purpose = GALLERY.find(({ name }) => name === spec.sample)?.purpose;
  const isHttp = transportOf(spec, view) === 'http';
  const isOwn = spec.isLive ?? spec.source !== undefined;
  const restart = spec.isLive && isHttp ? 'Reconnect' : 'Restart';

  return (
    <>
      <div ref={scrollPanelToTop} className={styles.stack}>
        <div className={styles.row}>
          <ServerPicker view={view} chosen={spec} />
          <span className={styles.badge}>
            {statusOf(offering)} · {isHttp ? 'HTTP' : 'stdio'}
          </span>
          {spec.isLive && (
            <span className={styles.badge} data-tone="caution">
              real
            </span>
          )}
          <span className={styles.push}>
            <Button
              variant="quiet"
              size="small"
              aria-label={`${restart} ${name}`}
              title={restart}
              onClick={() => void player.append({ type: 'restart', server })}
            >
              <RotateCw aria-hidden />
            </Button>
            <Button
              variant="quiet"
              size="small"
              aria-label={`Remove ${name}`}
              title="Remove"
              onClick={() => void player.append({ type: 'remove-server', server })}
            >
              <X aria-hidden />
            </Button>
          </span>
          <Button size="small" onClick={() => setAdding(true)}>
            <Plus aria-hidden />
            Add a server
          </Button>
        </div>
        {purpose && (
          <p className={styles.faint}>
            <InlineText>{purpose}</InlineText>
          </p>
        )}
        {isOwn && offering?.version !== undefined && offering.version < FIRST_STATELESS && (
          <p className={styles.faint}>
            This is a server of an older revision, so the client opened with the{' '}
            <code>initialize</code> handshake.{' '}
            <button type="button" className={styles.link} onClick={() => showMigration(server)}>
              What must it change?
            </button>
          </p>
        )}
        {spec.isLive && offering?.status === 'connecting' && !offering.failure && !view.held && (
          <p className={styles.faint} role="status">
            Waiting for the server…
          </p>
        )}
        {can(view, 'skip-time') && <ClockButton player={player} sample={spec.sample} />}
        {offering?.instructions && (
          <p className={styles.text}>
            <b>Its instructions:</b> <LongText text={offering.instructions} />
          </p>
        )}
        {offering?.failure && (
          <Failure player={player} view={view} failure={offering.failure} role="alert">
            {spec.isLive && isHttp && offering.version === undefined && (
              <Button
                size="small"
                onClick={() => {
                  void player.append({ type: 'remove-server', server });
                  setAdding(true);
                }}
              >
                <Pencil aria-hidden />
                Change the address
              </Button>
            )}
          </Failure>
        )}
      </div>

      {offering && (offering.version ?? (!spec.isLive && offering.failure)) ? (
        <Sections key={server} bench={{ player, view, server, offering }} isHttp={isHttp} />
      ) : (
        view.held && <ConnectButton player={player} holds={view.holds} />
      )}
      <ExtensionSlot slot="use" player={player} view={view} server={server} />
      <HoldSwitch player={player} view={view} />
      <CapabilitySwitches player={player} spec={spec} declared={offering?.clientCapabilities} />
    </>
  );
}

function Sections({ bench, isHttp }: { bench: Bench; isHttp: boolean }): ReactNode {
  const section = useLab((lab) => lab.section);
  const refills = useLab((lab) => lab.refills);
  return (
    <>
      <div className={styles.row}>
        <Segmented
          label="What to use"
          options={SECTIONS}
          value={section}
          onChange={(value) => useLab.setState({ section: value })}
        />
        <ReviewButton player={bench.player} server={bench.server} />
      </div>
      <Boundary key={`${section} ${refills}`} what="this section" resetKey={bench.view}>
        {section === 'tools' && <ToolsSection bench={bench} />}
        {section === 'resources' && <ResourcesSection bench={bench} />}
        {section === 'prompts' && <PromptsSection bench={bench} />}
        {section === 'model' && <ModelSection player={bench.player} view={bench.view} />}
        {section === 'raw' && <RawSection bench={bench} isHttp={isHttp} />}
      </Boundary>
    </>
  );
}

/** The gallery shares the panel, and leaves it scrolled to the card that was picked. */
function scrollPanelToTop(first: HTMLElement | null): void {
  first?.parentElement?.scrollTo(0, 0);
}

function statusOf(offering: Offering | undefined): string {
  if (offering?.status === 'exited') return 'exited';
  return offering?.version === undefined ? 'not connected' : shorten(offering.version, 12);
}
