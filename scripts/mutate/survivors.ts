import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod';
import type { WrongAnswer } from '../../lessons/schema';
import { IN_NODE } from '../../playground/content/in-node';
import type { Check } from '../../playground/grading/check';
import { grade } from '../../playground/grading/grade';
import type { Mutant } from './mutants';

export const SURVIVORS_FILE = 'survivors.json';

/** It does the same as the solution, the brief allows what it does, or no run can show it. */
export const REASONS = ['equivalent', 'free', 'unseen'] as const;

const listSchema = z.array(
  z.strictObject({
    reason: z.enum(REASONS),
    why: z.string().min(1),
    mutants: z.array(z.string()).min(1),
  }),
);

type SurvivorList = z.infer<typeof listSchema>;

/** The mutants that an exercise's checks are meant to pass. With no file, there are none. */
export function readSurvivors(folder: string): SurvivorList {
  const file = join(folder, SURVIVORS_FILE);
  if (!existsSync(file)) return [];
  const { data, error } = listSchema.safeParse(JSON.parse(readFileSync(file, 'utf8')));
  if (error) throw new Error(`${file}\n${z.prettifyError(error)}`);
  return data;
}

/** Stops at the first check that fails. */
export async function passesAll(checks: readonly Check[], source: string): Promise<boolean> {
  for await (const { outcome } of grade(checks, source, IN_NODE)) {
    if (outcome !== 'passed') return false;
  }
  return true;
}

/** The check likeliest to catch a mutant is the one that catches the nearest wrong answer. */
export function likeliestFirst(
  checks: readonly Check[],
  wrongAnswers: readonly WrongAnswer[],
  solution: string,
  { offset }: Mutant,
): Check[] {
  const distanceTo = ([before]: WrongAnswer['edits'][number]): number => {
    const start = solution.indexOf(before);
    return Math.max(0, start - offset, offset - start - before.length);
  };
  const distance = ({ id }: Check): number =>
    Math.min(
      solution.length,
      ...wrongAnswers.flatMap(({ failsOn, edits }) =>
        failsOn === id ? edits.map(distanceTo) : [],
      ),
    );
  return checks.toSorted((a, b) => distance(a) - distance(b));
}

/** Where the list and the run disagree, one line for each mutant. */
export function disagreements(
  mutants: readonly Mutant[],
  survivors: readonly Mutant[],
  list: SurvivorList,
): string[] {
  const listed = list.flatMap((entry) => entry.mutants);
  const has = (among: readonly Mutant[], name: string): boolean =>
    among.some((mutant) => mutant.name === name);
  return [
    ...survivors
      .filter(({ name }) => !listed.includes(name))
      .map(({ name, line }) => `Line ${line} survives, and is not listed: ${JSON.stringify(name)}`),
    ...listed
      .filter((name) => !has(survivors, name))
      .map(
        (name) =>
          `Listed, but ${has(mutants, name) ? 'a check fails it' : 'no longer made'}: ${JSON.stringify(name)}`,
      ),
  ];
}
