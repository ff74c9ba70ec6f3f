import { declaredExtensions, type ExtensionName } from '../../../protocol/extensions';
import type { ExtensionDecision } from '../../../trace/decision';
import { extensionsInUse } from '../../../trace/extensions/in-use';
import { HOST_EXTENSIONS, type ExtensionContext, type HostExtension, type HostTool } from '.';

export type ExtensionTool = HostTool & { extension: ExtensionName };

/** The host's part of each extension, for one server. */
export class ServerExtensions {
  readonly #context: ExtensionContext;
  readonly #made = new Map<ExtensionName, HostExtension>();

  constructor(context: ExtensionContext) {
    this.#context = context;
  }

  /** Those that the client has turned on and the server has been seen to use. */
  get active(): HostExtension[] {
    return this.#activeNames.map((name) => this.#of(name));
  }

  async toolsForModel(conversation: object): Promise<ExtensionTool[]> {
    const tools: ExtensionTool[] = [];
    for (const extension of this.#activeNames) {
      const own = (await this.#of(extension).toolsForModel?.(conversation)) ?? [];
      tools.push(...own.map((tool) => ({ ...tool, extension })));
    }
    return tools;
  }

  decide(decision: ExtensionDecision): void {
    const extension = this.active.find((each) => each === this.#made.get(decision.extension));
    if (!extension?.decide)
      throw new Error(`${decision.server} is not using the ${decision.extension} extension.`);
    extension.decide(decision);
  }

  get #activeNames(): ExtensionName[] {
    const { server, gate } = this.#context;
    const { capabilities, extensions = [] } = server.setup?.settings ?? {};
    const wanted = [...extensions, ...declaredExtensions(capabilities)];
    return extensionsInUse(gate.trace, server.name).filter((name) => wanted.includes(name));
  }

  #of(name: ExtensionName): HostExtension {
    const extension = this.#made.get(name) ?? HOST_EXTENSIONS.of(name)(this.#context);
    this.#made.set(name, extension);
    return extension;
  }
}
