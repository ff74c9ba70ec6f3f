import { excuse, type Entry, type Tour } from '../sample';

const uri = 'skill://claim-expenses/SKILL.md';

export const expenses = {
  title: 'Skills',
  purpose:
    'Instructions that the model loads as needed. Open one, below the tool, and read a file.',
  extensions: ['skills'],
  script: {
    prompt: 'Claim my €42 dinner.',
    needs: ['file_claim'],
    *play() {
      let result = yield { tool: 'load_skill', input: { uri } };
      const path = /\]\((.+?)\)/.exec(result.text)?.[1];
      if (path) result = yield { tool: 'read_skill_file', input: { uri, path } };
      const euros = Math.min(42, Number(/dinner.*€(\d+)/.exec(result.text)?.[1] ?? 42));
      if (!result.isError)
        result = yield { tool: 'file_claim', input: { expense: 'dinner', euros } };
      if (result.isError) return `I filed no claim. ${excuse(result)}`;
      return euros < 42 ? `${result.text} That is the limit, so you pay the rest.` : result.text;
    },
  },
} satisfies Entry;

export const tour: Tour = ({ read, request, prompt, allow }) => [
  request('resources/directory/read', { uri: 'skill://claim-expenses' }),
  read('skill://plan-a-trip/SKILL.md'),
  request('skills/get', { uri }),
  prompt(expenses.script),
  allow,
  allow,
];
