import { declaredExtensions, type ExtensionName } from '../../../protocol/extensions';
import type { ExtensionDecision } from '../../../trace/decision';
import { extensionsInUse } from '../../../trace/extensions/in-use';
import { HOST_EXTENSIONS, type ExtensionContext, type HostExtension } from '.';

/** The host's part of each extension, for one server. */
export class ServerExtensions {
  readonly #context: ExtensionContext;
  readonly #made = new Map<ExtensionName, HostExtension>();

  constructor(context: ExtensionContext) {
    this.#context = context;
  }

  /** Those that the client declares and the server has been seen to use. */
  get active(): HostExtension[] {
    const { server, gate } = this.#context;
    const declared = declaredExtensions(server.setup?.settings.capabilities);
    return extensionsInUse(gate.trace, server.name)
      .filter((name) => declared.includes(name))
      .map((name) => this.#of(name));
  }

  decide(decision: ExtensionDecision): void {
    const extension = this.active.find((each) => each === this.#made.get(decision.extension));
    if (!extension?.decide)
      throw new Error(`${decision.server} is not using the ${decision.extension} extension.`);
    extension.decide(decision);
  }

  #of(name: ExtensionName): HostExtension {
    const extension = this.#made.get(name) ?? HOST_EXTENSIONS.of(name)(this.#context);
    this.#made.set(name, extension);
    return extension;
  }

  dispose(): void {
    for (const extension of this.#made.values()) extension.dispose?.();
  }
}
