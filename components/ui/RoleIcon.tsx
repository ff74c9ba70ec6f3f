import { AppWindow, LayoutGrid, Plug, Server, Sparkles, UserRound } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Role } from '@/playground/analysis/explain/step';

const ICONS = {
  user: UserRound,
  view: LayoutGrid,
  model: Sparkles,
  host: AppWindow,
  client: Plug,
  server: Server,
};

/** Goes wherever a role's colour goes, so that colour is never the only sign. */
export function RoleIcon({ role, size = 16 }: { role: Role; size?: number }): ReactNode {
  const Icon = ICONS[role];
  return <Icon size={size} aria-hidden />;
}
