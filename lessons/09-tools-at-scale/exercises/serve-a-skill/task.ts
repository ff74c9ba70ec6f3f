import type { Task } from '../../../schema';

const task: Task = {
  title: 'Move instructions into a skill',
  kind: 'server',
  brief: [
    'This shop puts its steps for a return, and its table of fees, in the server’s `instructions`. A host that gives instructions to its model then sends both texts in every turn, although few conversations are about a return.',
    'Serve them as a skill called `handle-a-return`, with a description that says when to use it and has the word “return”. Put `STEPS` in its `SKILL.md`, and `FEES` in `references/fees.md`. Name that file in `SKILL.md`, so that the model knows when to read it. Keep the words of both texts, and keep the `refund` tool.',
    'You need `memorySkillFiles` and `SkillsExtension`, from `@modelcontextprotocol/server/ext/skills`. `SkillsExtension.load` returns a promise.',
  ],
  hints: [
    '`memorySkillFiles` takes an object, in which each key is a path and each value is the text of that file.',
    'The paths are `handle-a-return/SKILL.md` and `handle-a-return/references/fees.md`. The very first line of `SKILL.md` is `---`. Then come `name:`, `description:` and another `---`, with no spaces before them.',
    'Above `createServer`, write `const skills = await SkillsExtension.load(files, { strict: true })`. Then replace `{ instructions: … }` with `{ extensions: [skills] }`.',
  ],
  ownProgram: { whyNot: 'The checks look for the texts in the starter’s code, word for word.' },
};

export default task;
