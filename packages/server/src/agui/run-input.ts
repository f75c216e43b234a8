import { ContextSchema } from "@ag-ui/core/schemas";
import { compiledLater, type InputMessage } from "@b4run/core/service";
import { isJsonObject } from "@b4run/toolloop/internal";
import type { Context } from "hono";
import { z } from "zod";
import { aguiContent as content, isUnknown, readContent, UNKNOWN } from "../content/agui-parts.ts";
import { id, readBody, resumeEntry } from "../http/request.ts";
import type { SignedIn } from "../http/sign-in.ts";

const UNREAD_ROLES = ["system", "developer", "reasoning", "activity"] as const;
const ROLES = new Set<unknown>(["user", "tool", "assistant", ...UNREAD_ROLES]);
const MAX_LOGGED_PATHS = 16;

const toolCall = z
  .object({ id, function: z.object({ name: id, arguments: z.string() }) })
  .transform((call) => ({ id: call.id, ...call.function }));

// More lenient than AG-UI's own schema: real clients leave out, or send null for, what it requires.
const message = z.discriminatedUnion("role", [
  z.object({ role: z.literal("user"), id, content }),
  z.object({
    role: z.literal("tool"),
    id,
    toolCallId: id,
    content: content.nullish(),
    error: z.string().nullish(),
  }),
  // What a client says the assistant said is rarely read, so its shape is no reason to refuse.
  z.object({
    role: z.literal("assistant"),
    id,
    content: z.string().nullish().catch(""),
    toolCalls: z.array(toolCall).optional().catch([]),
  }),
  z.object({ role: z.enum([...UNREAD_ROLES, UNKNOWN]) }),
]);

function markUnknown(sent: unknown): unknown {
  return isUnknown(sent, "role", ROLES) ? { role: UNKNOWN } : sent;
}

/** Adds to `leftOut` the path of whatever b4 does not know. */
function toInput(sent: z.output<typeof message>, position: number, leftOut: string[]): InputMessage[] {
  const onLeftOut = (part: number): void => void leftOut.push(`messages[${position}].content[${part}]`);
  if (sent.role === "user") return [{ ...sent, content: readContent(sent.content, onLeftOut) }];
  if (sent.role === "assistant") return [{ ...sent, content: sent.content ?? "" }];
  if (sent.role === UNKNOWN) leftOut.push(`messages[${position}]`);
  if (sent.role !== "tool") return [];
  // TanStack AI sends "null" as the content of a failure.
  const isBlank = Boolean(sent.error) && sent.content === "null";
  const result = isBlank ? "" : readContent(sent.content ?? "", onLeftOut);
  return [{ ...sent, content: result, error: sent.error || undefined }];
}

function optionalList<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

/** What b4 itself reads of `forwardedProps`. All of it is the run's `props`. */
const forwarded = compiledLater(
  z.object({
    toolChoice: z
      .object({ function: z.object({ name: z.string() }) })
      .optional()
      .catch(undefined),
    knownMessageIds: z.array(z.string()).optional().catch(undefined),
  }),
);

/** CopilotKit asks for suggestions on a new thread with a copy of the history, and never answers the call. */
const SUGGESTION_TOOL = "copilotkitSuggest";
const suggestionTool = z.object({ name: z.literal(SUGGESTION_TOOL) });

const runInput = z
  .object({
    threadId: id,
    runId: id,
    messages: z.array(z.preprocess(markUnknown, message)),
    protocolVersion: z.string().nullish(),
    tools: optionalList(z.unknown()),
    resume: optionalList(resumeEntry),
    context: optionalList(ContextSchema.strip()),
    state: z.unknown().optional(),
    forwardedProps: z.unknown().optional(),
  })
  .transform(({ forwardedProps, messages: sent, ...input }) => {
    const leftOut: string[] = [];
    const messages = sent.flatMap((it, position) => toInput(it, position, leftOut));
    const props = isJsonObject(forwardedProps) ? forwardedProps : {};
    const { toolChoice: choice, knownMessageIds } = forwarded().parse(props);
    const toolChoice = choice?.function.name;
    // Offering the tool is what subjects such a run to the route's opt-in.
    const isThrowaway =
      toolChoice === SUGGESTION_TOOL && input.tools.some((it) => suggestionTool.safeParse(it).success);
    return { ...input, messages, props, leftOut, toolChoice, isThrowaway, knownMessageIds };
  });

const runInputSchema = compiledLater(runInput);

export async function readRunInput(
  c: Context<SignedIn>,
): Promise<Omit<z.output<typeof runInput>, "leftOut">> {
  const { leftOut, ...input } = await readBody(c, runInputSchema());
  if (leftOut.length > 0) {
    c.var.runService.logger.warn(
      { threadId: input.threadId, paths: leftOut.slice(-MAX_LOGGED_PATHS) },
      "Left out a role or a content part that AG-UI 1.0 does not have",
    );
  }
  return input;
}
