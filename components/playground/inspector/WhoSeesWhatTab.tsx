import type { ReactNode } from 'react';
import { shownName } from '@/playground/analysis/explain/shown-name';
import { whoSeesWhat } from '@/playground/analysis/explain/who-sees-what';
import type { View } from '@/playground/engine/player/view';
import { isObject } from '@/playground/protocol/json';
import { methodOf } from '@/playground/protocol/message';
import type { WireEvent } from '@/playground/trace/events';
import { wireText } from '@/playground/trace/wire-text';
import { ExtensionSlot } from '../extensions';
import { Card } from './Card';
import { Entries, ModelContext, type Entry } from './Entries';
import shared from './Inspector.module.css';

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

function receivedEntry(event: WireEvent): Entry {
  if (event.peer && event.request) {
    const label = `${event.request.method}${event.peer === 'server-page' ? ', from your browser' : ''}`;
    return { label, text: `${event.request.url} ${wireText(event)}`, isCode: true };
  }
  const method = methodOf(event.message);
  if (method === undefined) return { label: 'Other', text: wireText(event), isCode: true };

  const params = event.message?.params;
  const fields = Object.entries(isObject(params) ? params : {}).filter(([key]) => key !== '_meta');
  const text = fields.map(([key, value]) => `${key}: ${JSON.stringify(value)}`).join(', ');
  return { label: method, text, isCode: true };
}
