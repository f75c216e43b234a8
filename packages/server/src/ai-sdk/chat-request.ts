import { ContextSchema } from "@ag-ui/core/schemas";
import type { Caller, InputMessage } from "@b4run/core/service";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import type { Context } from "hono";
import { z } from "zod";
import { id, readBody, resumeEntry } from "../http/request.ts";
import type { Page } from "./chat-stream.ts";
import { toValue } from "./parts.ts";
import { type Call, type Piece, QUESTION_TOOL } from "./pieces.ts";
import { type SentMessage, sentMessages } from "./sent-messages.ts";

type RunRequest = Parameters<Caller["start"]>[0];
type Resume = RunRequest["resume"][number];
type Input = Pick<RunRequest, "threadId" | "messages" | "tools" | "resume" | "context" | "state" | "props">;

/** AG-UI's list, or assistant-ui's map by name. */
const tools = z.union(
  [
    z.array(z.unknown()),
    z
      .custom<JsonObject>(isJsonObject)
      .transform((byName) =>
        Object.entries(byName).map(([name, it]) => (isJsonObject(it) ? { ...it, name } : it)),
      ),
  ],
  "Expected a list of tools, or tools by name",
);

const chatRequest = z.looseObject({
  id,
  messages: sentMessages,
  trigger: z.enum(["submit-message", "regenerate-message"]).nullish(),
  messageId: z.string().nullish(),
  tools: tools.nullish(),
  resume: z.array(resumeEntry).nullish(),
  context: z.array(ContextSchema.strip()).nullish(),
  /** assistant-ui's instructions. */
  system: z.string().nullish(),
  state: z.unknown().optional(),
});

/** Whatever else the body holds is the run's `props`. */
export async function readChatRequest(c: Context): Promise<{ input: Input; page: Page }> {
  const { id: threadId, messages, trigger, messageId, ...body } = await readBody(c, chatRequest);
  const { tools: sentTools, resume, context, system, state, ...props } = body;

  const position = trigger === "regenerate-message" ? -1 : findTarget(messages, messageId);
  const target = messages[position];
  const page: Page =
    target?.role === "assistant"
      ? { anchorId: messages[position - 1]?.id, shown: target.steps }
      : { anchorId: messages.at(-1)?.id };

  // An edit or a regeneration answers nothing: it leaves the open interrupts behind.
  const forks = !target || (target.role === "user" && target.id === messageId);
  const asking = target?.role === "assistant" ? target : messages.findLast((it) => it.role === "assistant");
  const calls = forks || asking?.role !== "assistant" ? [] : asking.steps.flat().filter(isCall);
  const movesOn = messages.at(-1)?.role === "user";
  const input = {
    threadId,
    messages: messages.flatMap(toInput),
    tools: sentTools ?? [],
    // The body's own come first, and so win: they can say more than yes or no.
    resume: [...(resume ?? []), ...calls.flatMap((call) => toResume(call, movesOn))],
    context: [...(system ? [{ description: "system", value: system }] : []), ...(context ?? [])],
    state,
    props,
  };
  return { input, page };
}

/** The message that the SDK goes on with, if that is an assistant's. */
function findTarget(messages: readonly SentMessage[], messageId: string | null | undefined): number {
  const named = messages.findIndex((it) => it.id === messageId);
  return named === -1 ? messages.length - 1 : named;
}

function isCall(piece: Piece): piece is Call {
  return piece.type === "call";
}

/** A user who types past an approval or a question has turned it down. */
function toResume({ id: callId, replyId, name, stage }: Call, movesOn: boolean): Resume[] {
  if (stage.kind === "decided") {
    const { id: interruptId, approved, reason } = stage;
    return [{ interruptId, status: "resolved", payload: { approved, reason } }];
  }
  if (stage.kind === "approval") return movesOn ? [{ interruptId: stage.id, status: "cancelled" }] : [];
  if (replyId !== undefined || name !== QUESTION_TOOL) return [];
  if (stage.kind === "done" && stage.result.error === undefined)
    return [{ interruptId: callId, status: "resolved", payload: toValue(stage.result.content) }];
  return stage.kind === "done" || movesOn ? [{ interruptId: callId, status: "cancelled" }] : [];
}

/** Takes a turn's one message apart again, into the model's replies and their results. */
function toInput(message: SentMessage): InputMessage[] {
  if (message.role === "user") return [message];
  const replies = Map.groupBy(message.steps.flat(), ({ replyId }) => replyId);
  return [...replies].flatMap(([replyId, pieces]): InputMessage[] => {
    if (replyId === undefined) return [];
    const calls = pieces.filter(isCall);
    const content = pieces.flatMap((it) => (it.type === "text" ? it.fragments : [])).join("");
    const toolCalls = calls.map((it) => ({ id: it.id, name: it.name, arguments: it.fragments.join("") }));
    const results = calls.flatMap(({ id: toolCallId, stage }): InputMessage[] =>
      stage.kind === "done"
        ? [{ role: "tool", id: `${toolCallId}-result`, toolCallId, ...stage.result }]
        : [],
    );
    return [{ role: "assistant", id: replyId, content, toolCalls }, ...results];
  });
}
