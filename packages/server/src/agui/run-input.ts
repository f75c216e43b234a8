import { ContentPartSchema, ContextSchema } from "@ag-ui/core/schemas";
import type { InputMessage } from "@b4run/core/service";
import { z } from "zod";
import { id, resumeEntry } from "../http/request.ts";

const content = z.union(
  [z.string(), z.array(ContentPartSchema)],
  "Expected a string or a list of content parts",
);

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
  z.object({ role: z.enum(["system", "developer", "reasoning", "activity"]) }),
]);

function toInput(sent: z.output<typeof message>): InputMessage[] {
  if (sent.role === "user") return [sent];
  if (sent.role === "assistant") return [{ ...sent, content: sent.content ?? "" }];
  if (sent.role !== "tool") return [];
  // TanStack AI sends "null" as the content of a failure.
  const isBlank = Boolean(sent.error) && sent.content === "null";
  return [{ ...sent, content: isBlank ? "" : (sent.content ?? ""), error: sent.error || undefined }];
}

function optionalList<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

/** The rest of `forwardedProps` belongs to the app, and may have any shape. */
const forcedTool = z.object({
  toolChoice: z.object({ function: z.object({ name: z.string() }) }).optional(),
});

/** CopilotKit asks for suggestions on a new thread with a copy of the history, and never answers the call. */
const SUGGESTION_TOOL = "copilotkitSuggest";
const suggestionTool = z.object({ name: z.literal(SUGGESTION_TOOL) });

const runInput = z
  .object({
    threadId: id,
    runId: id,
    messages: z.array(message).transform((messages) => messages.flatMap(toInput)),
    tools: optionalList(z.unknown()),
    resume: optionalList(resumeEntry),
    context: optionalList(ContextSchema.strip()),
    state: z.unknown().optional(),
    forwardedProps: forcedTool.optional().catch(undefined),
  })
  .transform(({ forwardedProps, ...input }) => {
    const toolChoice = forwardedProps?.toolChoice?.function.name;
    // Offering the tool is what subjects such a run to the route's opt-in.
    const isThrowaway =
      toolChoice === SUGGESTION_TOOL && input.tools.some((it) => suggestionTool.safeParse(it).success);
    return { ...input, toolChoice, isThrowaway };
  });

/** Compiled, because a client sends its whole history with each run. */
export const runInputSchema = z.compile(runInput);
