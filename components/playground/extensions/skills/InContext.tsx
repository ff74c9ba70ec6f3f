import type { ReactNode } from 'react';
import { skillsInContext } from '@/playground/analysis/explain/extensions/skills/in-context';
import { Card } from '../../inspector/Card';
import { Entries } from '../../inspector/Entries';
import type { Entry } from '../../inspector/knowledge-entries';
import type { Slots } from '..';

/** The model's context lists definitions by name, and the skills' descriptions are inside one. */
export function InContext({ view }: Slots['knowledge']): ReactNode {
  const { catalogues, files } = skillsInContext(view.trace.events.slice(0, view.cursor));
  const entries: Entry[] = [
    ...catalogues.map(({ definition: { name, description = '' } }) => ({
      label: `In the definition of ${name}`,
      text: description,
    })),
    ...files.map(({ server, file, what }) => ({
      label: `In a result, from ${server}${what === 'unverified' ? ', unchecked' : ''}`,
      text: file,
      isCode: true,
    })),
  ];
  return (
    <Card role="model" title="What the model has of the skills">
      <Entries items={entries} entryOf={(entry) => entry} />
    </Card>
  );
}
