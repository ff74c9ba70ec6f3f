import { REVISIONS } from '../../../../protocol/revisions';
import type { Rule } from '../../rule';

/** These are about what happens off the wire, so `HostWatcher` judges them. */
export const HOST_RULES = {
  hidden: {
    id: 'app-only-tool-hidden',
    level: 'MUST',
    demand: 'A host keeps a tool from the model unless its `visibility` has `model`.',
    mend: 'Filter the tools by `_meta.ui.visibility` before you hand them to the model.',
    spec: 'extension/apps#visibility',
    revisions: REVISIONS,
  },
  refused: {
    id: 'model-only-tool-refused',
    level: 'MUST',
    demand: 'A host refuses a view’s call to a tool unless its `visibility` has `app`.',
    mend: 'Look up the tool’s `_meta.ui.visibility` before you pass the call on, and answer with an error.',
    spec: 'extension/apps#visibility',
    revisions: REVISIONS,
  },
  initialized: {
    id: 'view-initialized-first',
    level: 'MUST',
    demand: 'A host sends a view no request or notification until the view is initialized.',
    mend: 'Hold the tool’s input and result until `ui/notifications/initialized` arrives.',
    spec: 'extension/apps#sandbox-proxy',
    revisions: REVISIONS,
  },
  input: {
    id: 'view-input-before-result',
    level: 'MUST',
    demand: 'A view gets its tool’s input before the result.',
    mend: 'Send `ui/notifications/tool-input` first, even if the tool has no arguments.',
    spec: 'extension/apps#notifications-host--view',
    revisions: REVISIONS,
  },
  teardown: {
    id: 'view-teardown-first',
    level: 'MUST',
    demand: 'A host sends `ui/resource-teardown` before it removes a view.',
    mend: 'Send that request, and wait a moment for its answer, so that the view can save its work.',
    spec: 'extension/apps#notifications-host--view',
    revisions: REVISIONS,
  },
  shape: {
    id: 'view-message-shape',
    level: 'MUST',
    demand: 'A message between a view and its host is JSON-RPC, with the fields of its method.',
    mend: 'Compare the message with its method in the specification, and add or correct the field.',
    spec: 'extension/apps#mcp-apps-specific-messages',
    revisions: REVISIONS,
  },
} satisfies Record<string, Rule>;
