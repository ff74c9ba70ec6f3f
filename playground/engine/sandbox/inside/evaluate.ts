import * as zod from 'zod';
import { moduleProcess } from './process';

declare function importScripts(url: string): void;

// The sandbox's policy forbids `eval`, which zod would otherwise try.
zod.config({ jitless: true });

type ModuleBody = (require: unknown, exports: object, process: object) => Promise<void>;

/** Runs a file of CommonJS that may import zod and `packages`, and resolves with its exports. */
export async function evaluate(
  code: string,
  fileName: string,
  packages: Record<string, object>,
): Promise<object> {
  const known = new Map(Object.entries({ ...packages, zod, 'zod/v4': zod }));
  function require(name: string): unknown {
    const found = known.get(name);
    if (found) return refusingUnknownNames(name, found);
    const names = Object.keys(packages).map((each) => `"${each}"`);
    throw new Error(`Cannot import "${name}". The sandbox has ${names.join(', ')} and "zod".`);
  }

  // The wrapper shares the code's first line, so that errors keep their line numbers.
  const script = `self.moduleBody = async (require, exports, process) => { 'use strict'; {${code}\n} };\n//# sourceURL=${fileName}`;
  importScripts(`data:text/javascript;charset=utf-8,${encodeURIComponent(script)}`);

  const exports = {};
  const { moduleBody } = globalThis as unknown as { moduleBody: ModuleBody };
  await moduleBody(require, exports, moduleProcess);
  return exports;
}

/** CommonJS would give `undefined` for a wrong name, and fail later without saying which. */
function refusingUnknownNames(name: string, exports: object): object {
  return new Proxy(exports, {
    get(_, key): unknown {
      if (key in exports || key === '__esModule' || typeof key === 'symbol')
        return Reflect.get(exports, key);
      throw new SyntaxError(`"${name}" has no export called ${key}.`);
    },
  });
}
