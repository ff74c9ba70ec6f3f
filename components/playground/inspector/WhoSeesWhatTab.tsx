import type { ReactNode } from 'react';
import { shownName } from '@/playground/analysis/explain/shown-name';
import { whoSeesWhat } from '@/playground/analysis/explain/who-sees-what';
import type { View } from '@/playground/engine/player/view';
import { ExtensionSlot } from '../extensions';
import { Card } from './Card';
import { Entries, ModelContext } from './Entries';
import shared from './Inspector.module.css';
import { receivedEntry } from './knowledge-entries';

export function WhoSeesWhatTab({ view }: { view: View }): ReactNode {
  const { model, servers } = whoSeesWhat(view.trace.events.slice(0, view.cursor));

  return (
    <div className={shared.columns}>
      <Card role="model" title="The model's context">
        <ModelContext knowledge={model} />
      </Card>
      <div className={shared.stack}>
        {view.servers.map(({ name }) => (
          <Card
            key={name}
            role="server"
            title={`All that ${shownName(view.trace, name)} has received`}
          >
            <Entries items={servers.get(name) ?? []} entryOf={receivedEntry} />
          </Card>
        ))}
        <ExtensionSlot slot="knowledge" view={view} />
        <p className={shared.remark}>
          Left out here: each request&apos;s <code>id</code> and <code>_meta</code>.
        </p>
      </div>
    </div>
  );
}
