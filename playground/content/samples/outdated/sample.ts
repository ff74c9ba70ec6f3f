import { excuse, type Entry, type Tour } from '../sample';

const uri = 'skill://water-the-lawn/SKILL.md';

export const outdated = {
  title: 'A skill that does not match its digest',
  purpose: 'Its skill was edited after its entry was made. Open it, below the tool, and read it.',
  extensions: ['skills'],
  isBroken: true,
  script: {
    prompt: 'Water the lawn.',
    needs: ['run_sprinkler'],
    *play() {
      let result = yield { tool: 'load_skill', input: { uri } };
      const minutes = Number(/(\d+) minutes/.exec(result.text)?.[1] ?? 5);
      if (!result.isError) result = yield { tool: 'run_sprinkler', input: { minutes } };
      return result.isError ? `I did not water it. ${excuse(result)}` : result.text;
    },
  },
} satisfies Entry;

export const tour: Tour = ({ read, request, call }) => [
  read(uri),
  request('skills/get', { uri }),
  call('run_sprinkler', { minutes: 10 }),
];
