import { KeyRound } from 'lucide-react';
import type { ReactNode } from 'react';
import { RoleIcon } from '@/components/ui/RoleIcon';
import { titleOf, type Lane, type Lanes } from '@/playground/analysis/diagram/lanes';
import styles from './Diagram.module.css';

const MODELS = { scripted: 'scripted', learner: 'you', real: 'real' };

export interface LaneHeadsProps {
  lanes: Lanes;
  model?: keyof typeof MODELS;
}

export function LaneHeads({ lanes, model = 'scripted' }: LaneHeadsProps): ReactNode {
  const { left, right } = lanes.hostBox;
  const hasSeveralClients = lanes.all.filter(({ role }) => role === 'client').length > 1;

  function captionOf({ role, name, isAuthorizer }: Lane): string | undefined {
    if (isAuthorizer) return 'server';
    if (role === 'model') return MODELS[model];
    return role === 'server' || hasSeveralClients ? name : undefined;
  }

  return (
    <div className={styles.heads}>
      <div className={styles.track}>
        <div className={styles.hostHead} style={{ left: `${left}%`, width: `${right - left}%` }}>
          Host
        </div>
        {lanes.all.map((lane) => (
          <div
            key={`${lane.role} ${lane.server ?? ''}`}
            className={styles.head}
            data-role={lane.role}
            style={{ left: `${lane.x}%`, width: `${100 / lanes.columns}%` }}
          >
            <span className={styles.headTitle}>
              {lane.isAuthorizer ? (
                <KeyRound size={14} aria-hidden />
              ) : (
                <RoleIcon role={lane.role} size={14} />
              )}
              {titleOf(lane)}
            </span>
            <span
              className={styles.caption}
              style={{ maxWidth: `${lane.room * 100}%` }}
              title={captionOf(lane)}
            >
              {captionOf(lane)}
            </span>
          </div>
        ))}
      </div>
    </div>
  );
}

export function Lifelines({ lanes }: { lanes: Lanes }): ReactNode {
  const { left, right } = lanes.hostBox;
  return (
    <div className={styles.track} aria-hidden>
      <div className={styles.hostBox} style={{ left: `${left}%`, width: `${right - left}%` }} />
      {lanes.all.map(({ role, x }) => (
        <div key={x} className={styles.lifeline} data-role={role} style={{ left: `${x}%` }} />
      ))}
    </div>
  );
}
