import type { Scenario } from '../../trace/scenario';
import { expenses } from '../samples/expenses/sample';
import { outdated } from '../samples/outdated/sample';
import { ask } from './moves';

const servers: Scenario['servers'] = [
  { name: 'expenses', sample: 'expenses', extensions: ['skills'] },
];

export const SKILLS: readonly Scenario[] = [
  {
    id: 'load-a-skill',
    title: 'A skill, loaded in three stages',
    summary: 'The model gets the skills’ names, then one skill, then one of its files.',
    servers,
    transport: 'stdio',
    prompt: expenses.script.prompt,
    notes: [
      { at: 'result:server/discover', say: 'Under `extensions`, this one declares skills.' },
      {
        at: 'result:skills/list',
        say: 'The `description` is for the model, and the `digest` for the host.',
      },
      {
        at: 'definitions',
        say: 'From here on, the model’s context grows only by what it asks for.',
      },
      { at: 'tool-call', about: 'read_skill_file', say: 'The skill’s text pointed to it.' },
      { at: 'tool-call', about: 'file_claim', say: 'The amount in `euros` is from the skill.' },
      { at: 'reply', say: 'The other skill was never read, and cost only its one line.' },
    ],
  },
  {
    id: 'skill-mismatch',
    title: 'A skill that fails its check',
    summary: 'A skill’s file is not the one that its entry describes.',
    servers: [{ name: 'outdated', sample: 'outdated', extensions: ['skills'] }],
    transport: 'stdio',
    prompt: outdated.script.prompt,
    isBroken: true,
    notes: [
      {
        at: 'result:resources/read',
        say: 'The `text` says 90 minutes. Its digest was made for 10.',
      },
      { at: 'result:skills/get', say: 'The `digest` is as before, so the server is at fault.' },
    ],
  },
  {
    id: 'skill-folder',
    title: 'A skill’s entry and its folder',
    summary: 'You ask for one skill by its URI, and list its folder.',
    servers,
    transport: 'stdio',
    moves: [
      ask('expenses', 'skills/get', { uri: 'skill://claim-expenses/SKILL.md' }),
      ask('expenses', 'resources/directory/read', { uri: 'skill://claim-expenses' }),
    ],
    notes: [],
  },
];
