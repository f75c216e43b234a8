// A turn that must end with a value. The model writes it as its last reply, since not every model can be made to
// call a tool, and not every provider takes a response format beside tools.
import type { InputSchema } from "@b4run/sdk";
import { isJsonObject, type JsonObject, MAX_REPLY_NESTING, nestsDeeperThan } from "@b4run/toolloop/internal";
import { withinLimit } from "../app-code.ts";
import type { StoredAssistantMessage } from "../thread/messages.ts";
import type { Thread } from "../thread/thread.ts";
import { withoutOptionalNulls } from "../tools/optional-nulls.ts";
import { pathOf } from "../tools/server-tool.ts";
import { toJson } from "../tools/to-json.ts";
import { validate } from "../tools/validate.ts";
import type { Turn } from "./turn.ts";

const FENCE = "```";
const NOT_JSON = "It is not one complete JSON value.";
const CUT_SHORT = "It was cut off by the limit on output tokens, so it must be shorter.";

export interface TypedOutput {
  schema: InputSchema;
  jsonSchema: JsonObject;
}

type Verdict = Pick<StoredAssistantMessage, "output" | "outputError" | "stoppedBy">;

export function askingForOutput(system: string | undefined, { jsonSchema }: TypedOutput): string {
  const demand = `A program reads your final reply, the one that calls no tool. Make it one JSON value and nothing else. It must match this JSON Schema:\n${JSON.stringify(jsonSchema)}`;
  return system ? `${system}\n\n${demand}` : demand;
}

/** What a reply without calls is stored with. Rejects if the schema's own code throws or hangs. */
export async function judgeOutput(
  { held, run, limits, signal, logger }: Turn,
  output: TypedOutput,
  { content, reachedLimit }: Pick<StoredAssistantMessage, "content" | "reachedLimit">,
): Promise<Verdict> {
  const { threadId, routeId } = run;
  const given = valueIn(content);
  const checked = given
    ? await withinLimit(
        `The output schema of ${routeId}`,
        limits.hookMs,
        () => check(output, given.value),
        signal,
      )
    : { error: reachedLimit ? CUT_SHORT : NOT_JSON };
  if ("value" in checked)
    return {
      output: toJson(checked.value, { maxBytes: limits.replyBytes, maxDepth: MAX_REPLY_NESTING }) ?? null,
    };

  // A schema's messages may quote the reply.
  logger.debug?.({ threadId, problems: checked.error }, "A reply does not match the agent's output schema");
  return { outputError: checked.error, stoppedBy: hasHadRepair(held.thread) ? "invalid_output" : undefined };
}

async function check(
  { schema, jsonSchema }: TypedOutput,
  given: unknown,
): Promise<{ value: unknown } | { error: string }> {
  const parsed = await validate(
    schema,
    isJsonObject(given) ? withoutOptionalNulls(jsonSchema, given) : given,
  );
  if (!parsed.issues) return { value: parsed.value };
  const problems = parsed.issues.slice(0, 8).map((issue) => `${pathOf(issue)}: ${issue.message}`);
  return { error: `It does not match the schema. ${problems.join("; ").slice(0, 2000)}` };
}

/** Counted in the transcript, so neither a park nor a crash grants another. Asking again after the failure does. */
function hasHadRepair({ turn }: Thread): boolean {
  const last = turn.findLast((it) => "output" in it || "outputError" in it);
  return last?.role === "assistant" && last.outputError !== undefined && last.stoppedBy === undefined;
}

/** The whole text, or else its only code block. Nothing is patched up, and of two values neither is picked. */
function valueIn(text: string): { value: unknown } | undefined {
  const [start, end] = [text.indexOf(FENCE), text.lastIndexOf(FENCE)];
  const block = end > start ? text.slice(start + FENCE.length, end).replace(/^json/i, "") : "";
  return parse(text) ?? parse(block);
}

function parse(text: string): { value: unknown } | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return nestsDeeperThan(value, MAX_REPLY_NESTING) ? undefined : { value };
  } catch {
    return undefined;
  }
}
