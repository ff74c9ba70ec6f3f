import type { ExtensionName } from '../../protocol/extensions';
import { isRevision } from '../../protocol/revisions';
import { EXTENSION_RULES } from './extensions';
import { CACHING_AND_PAGING_RULES } from './families/caching-and-paging';
import { CANCELLATION_RULES } from './families/cancellation';
import { CAPABILITY_RULES } from './families/capabilities';
import { ELICITATION_RULES } from './families/elicitation';
import { HTTP_REQUEST_RULES } from './families/http-requests';
import { HTTP_RESPONSE_RULES } from './families/http-responses';
import { HTTP_SESSION_RULES } from './families/http-sessions';
import { INPUT_REQUIRED_RULES } from './families/input-required';
import { JSON_RPC_RULES } from './families/json-rpc';
import { LIFECYCLE_RULES } from './families/lifecycle';
import { METADATA_RULES } from './families/metadata';
import { PROGRESS_AND_LOG_RULES } from './families/progress-and-logs';
import { RESOURCE_AND_PROMPT_RULES } from './families/resources-and-prompts';
import { RESULT_AND_ERROR_RULES } from './families/results-and-errors';
import { RETRY_RULES } from './families/retries';
import { SAMPLING_AND_ROOTS_RULES } from './families/sampling-and-roots';
import { STDIO_RULES } from './families/stdio';
import { SUBSCRIPTION_RULES } from './families/subscriptions';
import { TOOL_RULES } from './families/tools';
import { VERSION_RULES } from './families/versions';
import { messageShape } from './message-shape';
import { holdsIn, infoOf, type Rule, type RuleInfo } from './rule';

export const ALL_RULES: readonly Rule[] = [
  ...JSON_RPC_RULES,
  ...RESULT_AND_ERROR_RULES,
  ...METADATA_RULES,
  ...VERSION_RULES,
  ...LIFECYCLE_RULES,
  ...CAPABILITY_RULES,
  ...INPUT_REQUIRED_RULES,
  ...RETRY_RULES,
  ...ELICITATION_RULES,
  ...SAMPLING_AND_ROOTS_RULES,
  ...TOOL_RULES,
  ...RESOURCE_AND_PROMPT_RULES,
  ...CACHING_AND_PAGING_RULES,
  ...PROGRESS_AND_LOG_RULES,
  ...CANCELLATION_RULES,
  ...SUBSCRIPTION_RULES,
  ...STDIO_RULES,
  ...HTTP_REQUEST_RULES,
  ...HTTP_RESPONSE_RULES,
  ...HTTP_SESSION_RULES,
  messageShape,
];

/** The core's rules, and then those of these extensions, which must have been loaded. */
export function rulesWith(extensions: readonly ExtensionName[]): Rule[] {
  return [...ALL_RULES, ...extensions.flatMap((name) => EXTENSION_RULES.of(name).rules)];
}

/** Every core rule as its latest revision has it, in the order in which findings are reported. */
export const RULES: readonly RuleInfo[] = ALL_RULES.map((rule) =>
  infoOf(rule, rule.revisions.slice(-1)),
);

/** The rules that hold in a revision. One that is not known here, such as a later one, has none. */
export function rulesFor(revision: string, extensions: readonly ExtensionName[] = []): RuleInfo[] {
  if (!isRevision(revision)) return [];
  return rulesWith(extensions)
    .filter((rule) => holdsIn(rule, [revision]))
    .map((rule) => infoOf(rule, [revision]));
}
