import { isSkillsMethod } from '../../../../protocol/extensions/skills';
import type { ExtensionContext, HostExtension } from '..';
import { SkillEntries } from './skill-entries';
import { SkillLoader } from './skill-loader';
import { skillTools } from './skill-tools';

export function createExtension(context: ExtensionContext): HostExtension {
  const entries = new SkillEntries(context);
  const loader = new SkillLoader(context, entries);
  return {
    async afterListing() {
      if (entries.isDeclared) await entries.list();
    },

    async toolsForModel(conversation) {
      if (!entries.isDeclared) return [];
      return skillTools(context.server.name, await entries.forModel(), {
        load: (uri) => loader.load(conversation, uri),
        read: (uri, path) => loader.read(conversation, uri, path),
      });
    },

    around({ method, params }, send) {
      if (!isSkillsMethod(method)) return send();
      const isWholeList = method === 'skills/list' && params.cursor === undefined;
      return isWholeList ? entries.list() : entries.ask(method, params);
    },
  };
}
