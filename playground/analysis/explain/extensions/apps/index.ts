import type { ExtensionWords } from '..';

export const words: ExtensionWords = {
  stepOf: (_, { what, server }) => {
    const host = { role: 'host' } as const;
    return { topic: `apps:${what}`, from: host, to: host, line: 'host', label: what, server };
  },
  explain: () => undefined,
  fields: [],
};
