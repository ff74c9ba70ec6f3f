import { BLIND_SPOTS, NO_VERDICT } from '../blind-spots';
import { extensionListsOf } from '../record/pins';
import { partlyReadIn, type ReviewReport } from './report';
import { safeJson } from './safe-json';

export function asJson({ review, remarks, standings }: ReviewReport): string {
  const { servers, findings, flow } = review;
  return safeJson({
    servers: servers.map(({ name, launch }) => ({
      name,
      transport: launch?.transport ?? null,
      command: launch?.command ?? null,
      args: launch?.args ?? [],
      url: launch?.url ?? null,
      envNames: launch?.envNames ?? [],
      headerNames: launch?.headerNames ?? [],
    })),
    findings: findings.map((finding) => ({ ...finding, server: finding.server ?? null })),
    seen: servers.map(({ label, declarations, powers, fingerprint, gaps }) => ({
      server: label,
      tools: declarations?.tools?.length ?? null,
      ...extensionListsOf(declarations ?? {}),
      powers,
      fingerprint: fingerprint ?? null,
      gaps,
    })),
    flow,
    against: standings?.map(({ server, status, changes, notCompared, remarks = [], entry }) => ({
      server,
      status,
      changes,
      notCompared,
      ...(remarks.length > 0 && { remarks }),
      recordedAs: entry?.name ?? null,
      decision: entry?.decision ?? null,
    })),
    remarks: [...partlyReadIn(review), ...remarks],
    limits: [NO_VERDICT, ...BLIND_SPOTS],
  });
}
