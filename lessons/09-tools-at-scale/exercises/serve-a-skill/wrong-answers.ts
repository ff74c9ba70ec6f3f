import type { WrongAnswer } from '../../../schema';

const EXTENSIONS = '{ extensions: [skills] }';
const POINTER = 'The fees are in [this table](references/fees.md).';

const wrongAnswers: WrongAnswer[] = [
  {
    mistake: 'gives the same fee for everything',
    isConstant: true,
    failsOn: 'fees',
    edits: [["fees.md': FEES", "fees.md': '€9'"]],
  },
  {
    mistake: 'loads the skill, but does not hand it to the server',
    failsOn: 'listed',
    edits: [[EXTENSIONS, '{}']],
  },
  {
    mistake: 'does not say when to use the skill',
    failsOn: 'listed',
    edits: [[' Use it when a customer returns a product.', '']],
  },
  {
    mistake: 'keeps the instructions as well',
    failsOn: 'lean',
    edits: [[EXTENSIONS, '{ extensions: [skills], instructions: STEPS }']],
  },
  {
    mistake: 'moves the fees into the tool’s description',
    failsOn: 'lean',
    edits: [["'Pay money back to a customer.'", "'Pay money back. ' + FEES"]],
  },
  {
    mistake: 'puts the table in `SKILL.md` too',
    failsOn: 'loads',
    edits: [[POINTER, `${POINTER} \${FEES}`]],
  },
  {
    mistake: 'puts the table outside the skill’s folder',
    failsOn: 'fees',
    edits: [["'handle-a-return/references/fees.md'", "'references/fees.md'"]],
  },
];

export default wrongAnswers;
