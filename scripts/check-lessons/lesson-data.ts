import { existsSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import * as z from 'zod';

/** Reads the files under `lessons/`, and gathers what is wrong with them, one line for each problem. */
export class LessonData {
  readonly problems: string[] = [];
  readonly #root: string;
  readonly #owners = new Map<string, string>();

  constructor(lessonsDir: string) {
    this.#root = path.resolve(lessonsDir);
  }

  pathTo(file: string): string {
    return path.join(this.#root, file);
  }

  has(file: string): boolean {
    return existsSync(this.pathTo(file));
  }

  report(place: string, problem: string): void {
    this.problems.push(`${this.#shownAs(place)}: ${problem}`);
  }

  /** A file's default export, if the file is there and fits the schema. */
  async load<Data>(file: string, schema: z.ZodType<Data>): Promise<Data | undefined> {
    if (!this.has(file)) return undefined;

    let exported: { default?: unknown };
    try {
      exported = (await import(pathToFileURL(this.pathTo(file)).href)) as { default?: unknown };
    } catch (error) {
      this.report(file, `Could not be loaded: ${String(error)}`);
      return undefined;
    }

    const { data, error } = schema.safeParse(exported.default);
    for (const issue of error?.issues ?? []) {
      this.report(file, `${z.core.toDotPath(issue.path) || 'default export'}: ${issue.message}`);
    }
    return data;
  }

  /** Two things of one kind with the same id would share the learner's saved work. */
  claimId(kind: string, id: string, file: string, field: string): void {
    const owner = this.#owners.get(`${kind}/${id}`);
    if (owner) this.report(file, `${field}: "${id}" is already used by ${this.#shownAs(owner)}`);
    else this.#owners.set(`${kind}/${id}`, file);
  }

  #shownAs(place: string): string {
    return `${path.basename(this.#root)}/${place}`;
  }
}
