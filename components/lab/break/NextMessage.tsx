import { ArrowLeft, ArrowRight, Copy, Pencil, Scissors, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { ExtensionSlot } from '@/components/playground/extensions';
import { askBeforeForking } from '@/components/playground/kept-run';
import type { PlayerProps, RunProps } from '@/components/playground/player-props';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import styles from '@/components/ui/Panel.module.css';
import { extensionMessageIn } from '@/playground/analysis/explain/extensions';
import { plainMessageName } from '@/playground/analysis/explain/message-name';
import { inWords } from '@/playground/analysis/explain/step';
import { stepOf } from '@/playground/analysis/explain/step-of';
import { can, canStep, isAtQuestion } from '@/playground/engine/player/view';
import { whyNot } from '@/playground/engine/run/tamper';
import { draftOf, editFrom, type Draft } from '@/playground/engine/wire/draft';
import { shorten } from '@/playground/protocol/shorten';
import type { Decision } from '@/playground/trace/decision';
import type { RunEvent } from '@/playground/trace/events';
import { DraftEditor } from '../DraftEditor';
import { showReaction } from './FaultNotice';

const QUICK = [
  { type: 'drop', title: 'Drop', Icon: Trash2 },
  { type: 'duplicate', title: 'Duplicate', Icon: Copy },
  { type: 'cut', title: 'Cut', Icon: Scissors },
] as const;

/** The message just past the cursor: held at the gate, or held there again by a fork. */
export function NextMessage({ player, view }: PlayerProps): ReactNode {
  const { trace, cursor, held } = view;
  const [draft, setDraft] = useState<Draft>();
  const [isAsking, setAsking] = useState(false);
  const recorded = trace.events[cursor];
  // Where the learner tampered before, they can do otherwise with the same message.
  const event = recorded?.type === 'tamper' ? recorded.original : (recorded ?? held);

  if (!event || !isMessage(event) || (recorded && !can(view, 'replay'))) {
    return (
      <section className={styles.stack}>
        <h2>The next message</h2>
        <NoMessage player={player} view={view} />
      </section>
    );
  }

  const isToRealServer =
    event.type === 'wire' &&
    event.from === 'client' &&
    view.servers.some(({ name, isLive }) => isLive && name === event.server);

  function tamper(tampering: Decision): void {
    askBeforeForking(player, cursor, () => void showReaction(player, player.decide(tampering)));
  }

  return (
    <section className={styles.stack}>
      <h2>The next message</h2>
      <p className={styles.text}>
        <code>{inWords(stepOf(trace, event, cursor), trace)}</code>
      </p>
      {recorded && (
        <p className={styles.faint}>
          This was delivered already, so tampering replays the run from here.
        </p>
      )}
      {event.type !== 'wire' ? (
        <div className={styles.row}>
          <ExtensionSlot
            slot="held"
            view={view}
            event={event}
            position={cursor}
            onDecide={tamper}
          />
        </div>
      ) : draft ? (
        <DraftEditor
          label="The edited message"
          draft={draft}
          onChange={setDraft}
          onSubmit={() => tamper({ type: 'edit', ...editFrom(event, draft) })}
        >
          <Button variant="primary" type="submit">
            Send the edit
          </Button>
          <Button onClick={() => setDraft(undefined)}>Leave it alone</Button>
        </DraftEditor>
      ) : (
        <div className={styles.row}>
          <Button size="small" onClick={() => setDraft(draftOf(event))}>
            <Pencil aria-hidden />
            Edit it
          </Button>
          {QUICK.filter(({ type }) => !whyNot(type, event)).map(({ type, title, Icon }) => (
            <Button
              key={type}
              size="small"
              onClick={() =>
                type === 'duplicate' && isToRealServer ? setAsking(true) : tamper({ type })
              }
            >
              <Icon aria-hidden />
              {type === 'drop'
                ? `${title} ${shorten(plainMessageName(trace, event, cursor), 36)}`
                : title}
            </Button>
          ))}
        </div>
      )}
      {isAsking && (
        <Dialog
          title="Send this twice?"
          action={{ label: 'Send it twice', onConfirm: () => tamper({ type: 'duplicate' }) }}
          onClose={() => setAsking(false)}
        >
          <p>This is a real server. Whatever this message does, it may do twice.</p>
        </Dialog>
      )}
    </section>
  );
}

function isMessage(
  event: RunEvent | undefined,
): event is Extract<RunEvent, { type: 'wire' | 'extension' }> {
  return event?.type === 'wire' || extensionMessageIn(event) !== undefined;
}

/** How to get to a message that can be tampered with, when the next step is not one. */
function NoMessage({ player, view }: RunProps): ReactNode {
  const { trace, cursor } = view;
  const last = trace.events.findLastIndex((event, at) => at < cursor && isMessage(event));

  let advice = 'Nothing is on its way. Make a request under Use, or go back to an earlier message.';
  if (view.kind === 'live')
    advice =
      'To get at a message before a real server does, tick “Stop before each message” below.';
  else if (canStep(view))
    advice = 'Go to a message, and you can edit, drop or duplicate it before it arrives.';
  else if (isAtQuestion(view)) advice = 'Nothing is sent until you answer the question above.';

  return (
    <>
      <p className={styles.faint}>{advice}</p>
      <div className={styles.row}>
        {last >= 0 && can(view, 'replay') && (
          <Button size="small" onClick={() => void player.seek(last)}>
            <ArrowLeft aria-hidden />
            Go back to the last message
          </Button>
        )}
        {canStep(view) && (
          <Button
            size="small"
            onClick={() =>
              void player.stepUntil((_, next) => isMessage(next) || next?.type === 'tamper')
            }
          >
            Go to the next message
            <ArrowRight aria-hidden />
          </Button>
        )}
      </div>
    </>
  );
}
