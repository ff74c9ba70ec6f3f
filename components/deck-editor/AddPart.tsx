import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { addPart, appendPart, type AddedPart } from '@/components/decks/add-part';
import { titleOfDeck } from '@/components/decks/decks';
import { decksStore, savedDeck } from '@/components/decks/saved-decks';
import { Button } from '@/components/ui/Button';
import { Dialog } from '@/components/ui/Dialog';
import panel from '@/components/ui/Panel.module.css';
import { Problem } from '@/components/ui/Problem';
import { Select } from '@/components/ui/Select';
import { ALL_GROUPS, findScenario } from '@/playground/content/scenarios';
import { messageOf } from '@/playground/trace/message-of';
import { titleOfPart } from './PartCard';

/** Adds a slide of words, a scenario, or a copy of any deck's part, at the end of a deck. */
export function AddPart({ id, onAdded }: { id: string; onAdded: (at: number) => void }): ReactNode {
  const { decks } = useStore(decksStore).data;
  const [chosen, setChosen] = useState<string>();
  const [isAdding, setAdding] = useState(false);
  const [problem, setProblem] = useState<string>();

  function add(): void {
    setAdding(true);
    setProblem(undefined);
    addChosen(chosen ?? '', id)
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
              {Object.entries(decks)
                .filter(([, deck]) => deck.parts.length > 0)
                .map(([from, deck]) => (
                  <optgroup key={from} label={`A copy from “${titleOfDeck(deck)}”`}>
                    {deck.parts.map((part, at) => (
                      <option key={at} value={`${at} ${from}`}>
                        {at + 1}. {titleOfPart(part)}
                      </option>
                    ))}
                  </optgroup>
                ))}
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

/** `chosen` is empty, a scenario's id, or a part's position and its deck's id. */
async function addChosen(chosen: string, id: string): Promise<AddedPart> {
  const scenario = findScenario(chosen);
  if (scenario) return addPart({ title: scenario.title, scenario: scenario.id }, id);
  const [at, from] = chosen.split(' ');
  if (from === undefined) return addPart({}, id);
  const part = savedDeck(from)?.parts[Number(at)];
  if (!part) throw new Error('Another tab has removed it.');
  return appendPart(part, id);
}
