import { EXTENSION_NAMES, type ExtensionName } from '.';

/**
 * One layer's part of each extension. A part is fetched before the first event that needs it enters
 * a trace, so whatever reads a trace can use it without waiting.
 */
export class Parts<Part> {
  /** Those that have been fetched, in the order of `EXTENSIONS`. */
  loaded: readonly Part[] = [];
  readonly #loaders: Record<ExtensionName, () => Promise<Part>>;
  readonly #parts = new Map<ExtensionName, Part>();

  constructor(loaders: Record<ExtensionName, () => Promise<Part>>) {
    this.#loaders = loaders;
  }

  async load(names: readonly ExtensionName[]): Promise<void> {
    const missing = names.filter((name) => !this.#parts.has(name));
    await Promise.all(
      missing.map(async (name) => this.#parts.set(name, await this.#loaders[name]())),
    );
    this.loaded = EXTENSION_NAMES.flatMap((name) => this.#parts.get(name) ?? []);
  }

  of(name: ExtensionName): Part {
    const part = this.#parts.get(name);
    if (!part) throw new Error(`The code for the ${name} extension has not been loaded.`);
    return part;
  }
}
