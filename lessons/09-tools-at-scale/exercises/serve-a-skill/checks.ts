import { offeringOf } from '@/playground/analysis/explain/offerings';
import type { Check, Trial } from '@/playground/grading/check';
import type { Seen } from '@/playground/grading/seen';
import { SERVER, type ServerProbe } from '@/playground/grading/server-probe';
import { pickList, pickText, type JsonObject } from '@/playground/protocol/json';

const NAME = 'handle-a-return';
const FEES_FILE = 'references/fees.md';
const STEPS = ['whether the box has been opened', 'Look up the fee', 'the price minus the fee'];
const FEES = ['€2', '€9', '€45'];

interface Served {
  server: ServerProbe;
  list: Seen;
  entry: unknown;
}

async function findSkill({ startServer }: Trial): Promise<Served> {
  const server = await startServer({ extensions: ['skills'] });
  const request = server.messages('client', 'skills/list').at(-1);
  const list =
    (request && server.responseTo(request)) ??
    server.fail(
      'The server does not declare the Skills extension, so the host asked for no skill.',
    );
  const entry = pickList(list.pick('result'), 'skills').find(
    (each) => pickText(each, 'frontmatter', 'name') === NAME,
  );
  list.expect(
    entry !== undefined,
    `The list has no skill called \`${NAME}\`. Its folder and the \`name\` in its front matter must both say that.`,
  );
  return { server, list, entry };
}

/** Plays the model, and gives the text that the host hands it after all its checks. */
async function askHost(served: Served, tool: string, input: JsonObject = {}): Promise<string> {
  const { server, entry } = served;
  const { trace } = server.run;
  if (trace.prompts.length === 0)
    await server.decide({ type: 'prompt', text: 'Ada returns a kettle.', model: 'learner' });
  await server.decide({
    type: 'model-call',
    name: `${SERVER}__${tool}`,
    arguments: { uri: pickText(entry, 'uri'), ...input },
  });
  if (trace.openQuestions()[0]?.event.type === 'consent-request')
    await server.decide({ type: 'allow' });

  const result = trace.events.findLast((event) => event.type === 'tool-result');
  if (!result || result.isError)
    return server.fail(`The host refused the model’s \`${tool}\`. ${result?.text ?? ''}`);
  // The host writes a paragraph of its own before the file.
  return result.text.slice(result.text.indexOf('\n\n'));
}

const checks: Check[] = [
  {
    id: 'listed',
    title: `\`skills/list\` has \`${NAME}\`, whose description mentions a return`,
    async judge(trial) {
      const { list, entry } = await findSkill(trial);
      list.expect(
        /return/i.test(pickText(entry, 'frontmatter', 'description') ?? ''),
        'The description does not have the word “return”. A model chooses a skill by its name and its description alone.',
      );
      return 'The host can tell the model what the skill is for.';
    },
  },
  {
    id: 'lean',
    title: 'Until the skill is loaded, the model is sent neither the steps nor the fees',
    async judge({ startServer }) {
      const server = await startServer({ extensions: ['skills'] });
      await server.decide({ type: 'prompt', text: 'When do you open?', model: 'learner' });
      const { trace } = server.run;
      const position = trace.events.findIndex(({ type }) => type === 'definitions');
      const discovery = server.messages('server')[0]?.position;
      const places = [
        ['The server’s `instructions`', offeringOf(trace, SERVER)?.instructions ?? '', discovery],
        ['The definitions', JSON.stringify(trace.events[position] ?? ''), position],
      ] as const;
      for (const [place, text, at] of places) {
        const found = [...STEPS, ...FEES].find((words) => text.includes(words));
        if (found) server.fail(`${place} still have “${found}”, so every turn carries it.`, at);
      }
      return 'A question about something else carried no step and no fee.';
    },
  },
  {
    id: 'loads',
    title: `\`SKILL.md\` has the steps and names \`${FEES_FILE}\`, but has no fees`,
    async judge(trial) {
      const served = await findSkill(trial);
      const text = await askHost(served, 'load_skill');
      const missing = [...STEPS, FEES_FILE].find((words) => !text.includes(words));
      if (missing) served.server.fail(`\`SKILL.md\` does not have “${missing}”.`);
      if (FEES.some((fee) => text.includes(fee)))
        served.server.fail(
          '`SKILL.md` has fees in it, so the model gets them before it needs them.',
        );
      return 'The host checked the file’s digest, and gave the model the steps.';
    },
  },
  {
    id: 'fees',
    title: `The model can then read the fees in \`${FEES_FILE}\``,
    async judge(trial) {
      const served = await findSkill(trial);
      await askHost(served, 'load_skill');
      const text = await askHost(served, 'read_skill_file', { path: FEES_FILE });
      const missing = FEES.find((fee) => !text.includes(fee));
      if (missing) served.server.fail(`\`${FEES_FILE}\` does not have the fee of ${missing}.`);
      served.server.expectNoBreach('server');
      return 'The table reached the model only when the model asked for it.';
    },
  },
  {
    id: 'refunds',
    title: '`refund` still works',
    async judge({ startServer }) {
      const reply = await (await startServer()).call('refund', { customer: 'Ada', euros: 31 });
      reply.expectSuccess('A refund of €31');
      reply.expect(reply.text.includes('31'), `A refund of €31 gave ${reply.summary}.`);
      return 'The tool works, even for a host that loads no skills.';
    },
  },
];

export default checks;
