import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { addPart } from '@/components/decks/add-part';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import panel from '@/components/ui/Panel.module.css';
import { Problem } from '@/components/ui/Problem';
import { Select } from '@/components/ui/Select';
import { ALL_GROUPS, findScenario } from '@/playground/content/scenarios';
import { messageOf } from '@/playground/trace/message-of';

/** Adds a slide of words, or one of the playground's scenarios, at the end of a deck. */
export function AddPart({ id, onAdded }: { id: string; onAdded: (at: number) => void }): ReactNode {
  const [chosen, setChosen] = useState<string>();
  const [isAdding, setAdding] = useState(false);
  const [problem, setProblem] = useState<string>();

  function add(): void {
    const scenario = findScenario(chosen ?? '');
    setAdding(true);
    setProblem(undefined);
    addPart(scenario ? { title: scenario.title, scenario: scenario.id } : {}, id)
      .then(
        ({ at }) => onAdded(at),
        (error: unknown) => setProblem(`No part was added. ${messageOf(error)}`),
      )
      .finally(() => setAdding(false));
  }

  return (
    <>
      <Button id="add-part" aria-haspopup="dialog" onClick={() => setChosen('')}>
        <Plus aria-hidden /> Add a part
      </Button>
      <span role="status" className={panel.faint}>
        {isAdding && 'Choosing its slides…'}
      </span>
      <Problem>{problem}</Problem>
      {chosen !== undefined && (
        <Dialog
          title="Add a part"
          action={{ label: 'Add', onConfirm: add }}
          onClose={() => setChosen(undefined)}
        >
          <label className={panel.field}>
            <span>What it shows</span>
            <Select value={chosen} onChange={({ target }) => setChosen(target.value)}>
              <option value="">One slide of your own words</option>
              {ALL_GROUPS.map(({ label, scenarios }) => (
                <optgroup key={label} label={label}>
                  {scenarios.map((scenario) => (
                    <option key={scenario.id} value={scenario.id}>
                      {scenario.title}
                    </option>
                  ))}
                </optgroup>
              ))}
            </Select>
          </label>
        </Dialog>
      )}
    </>
  );
}
