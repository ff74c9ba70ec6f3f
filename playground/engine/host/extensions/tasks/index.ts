import type { HostExtension } from '..';

export function createExtension(): HostExtension {
  return {};
}
