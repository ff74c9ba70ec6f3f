import type { SortSet } from '../schema';

const sort: SortSet = {
  id: 'which-strategy',
  prompt: 'Which strategy fits this situation best?',
  takeaway:
    'Look at which part of the context is large. For many definitions, search. For large results that the model only passes on or adds up, use code. For long instructions that few jobs need, use a skill. If no part is large, keep the full list.',
  bins: [
    { id: 'list', label: 'Full list' },
    { id: 'search', label: 'Search, then load' },
    { id: 'code', label: 'Code mode' },
    { id: 'skill', label: 'Skill' },
  ],
  cards: [
    {
      id: 'many-servers',
      text: 'A host has 400 tools. A typical job uses two of them, and their results are short.',
      bin: 'search',
      explanation: 'Almost all the cost is definitions, and a job needs very few of them.',
      whyNot: {
        list: 'Every turn would carry 398 definitions that the job does not need.',
        code: 'The results are already short, so a sandbox would save almost nothing.',
        skill: 'No long instructions are needed here, and a skill by itself removes no definition.',
      },
    },
    {
      id: 'six-tools',
      text: 'A calendar has six small tools, and most conversations use several of them.',
      bin: 'list',
      explanation: 'Six definitions cost little, and the model can call a tool in its first turn.',
      whyNot: {
        search: 'The search would add turns, only to load most of the six tools.',
        code: 'There is no large result to keep out of the context.',
        skill: 'Six descriptions can say all that the model needs to know.',
      },
    },
    {
      id: 'copy-rows',
      text: 'A job copies 5,000 rows from one server to another. The model does not need to read them.',
      bin: 'code',
      explanation: 'The rows pass through the program, and the model reads only a short report.',
      whyNot: {
        list: 'The model would read every row as a result, and then write every row as an argument.',
        search: 'A search finds the two tools, but all the rows would still enter the context.',
        skill: 'Instructions do not change where the rows travel.',
      },
    },
    {
      id: 'year-end',
      text: 'Closing the accounts takes three tools and twelve pages of rules. It happens once a year.',
      bin: 'skill',
      explanation: 'Other conversations carry one line. The rules arrive only for that job.',
      whyNot: {
        list: 'The rules would have to be in descriptions or instructions, and so in every turn.',
        search: 'Three tools are easy to find. The large part is the rules.',
        code: 'The model would still need the rules before it could write the program.',
      },
    },
    {
      id: 'count-errors',
      text: 'A tool that you cannot change returns a whole day’s log. The user wants the number of errors.',
      bin: 'code',
      explanation: 'A program counts the lines, and only the number enters the context.',
      whyNot: {
        list: 'The whole log would enter the context, and stay there in every later turn.',
        search: 'The cost is in the result, and a search does not make a result smaller.',
        skill: 'A skill could say how to count, but the model would still read the whole log.',
      },
    },
    {
      id: 'separate-approval',
      text: 'Your server has ten tools. In any host, users must be able to allow reading and refuse deleting.',
      bin: 'list',
      explanation: 'Each operation has its own tool, so a host can ask about each one by name.',
      whyNot: {
        search: 'If your server does the search, reading and deleting both go through `call_tool`.',
        code: 'Not every host can run code, and code that runs in your server is one call to the host.',
        skill: 'A skill only advises the model. It does not control what is allowed.',
      },
    },
    {
      id: 'house-style',
      text: 'A team has thirty long guides, one for each kind of report. All the reports use the same two tools.',
      bin: 'skill',
      explanation:
        'The model gets thirty short descriptions, and loads only the guide that it needs.',
      whyNot: {
        list: 'The two tools can stay in a list, but thirty guides are too long to send in every turn.',
        search: 'There are only two tools to find. The large part is the guides.',
        code: 'A guide is text for the model to follow, and not data for a program.',
      },
    },
    {
      id: 'growing-catalogue',
      text: 'Users keep adding servers to your host. Definitions now fill a third of the context.',
      bin: 'search',
      explanation:
        'The host keeps all the lists, and gives the model only the definitions that it asks for.',
      whyNot: {
        list: 'Each new server would leave less room for the conversation.',
        code: 'Code makes results smaller. The model would still need to learn which functions exist.',
        skill: 'The servers’ definitions would still be sent, with a line for each skill as well.',
      },
    },
  ],
};

export default sort;
