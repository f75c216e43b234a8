import type { ContentPart, ResumeEntry } from "@ag-ui/core";
import { B4Error, type Caller, type InputMessage } from "@b4run/core/service";
import { isJsonObject } from "@b4run/toolloop/internal";
import type { Hono } from "hono";
import { z } from "zod";
import { findThread, id, resumeEntry } from "../http/request.ts";

const imageUrl = z.union([z.string(), z.object({ url: z.string() }).transform(({ url }) => url)]);

const part = z.union([
  z.object({ type: z.literal("text"), text: z.string() }),
  z
    .object({ type: z.literal("image_url"), image_url: imageUrl })
    .transform(({ image_url: url }) => toImage(url)),
]);

function toImage(url: string): ContentPart {
  const [head, mimeType] = /^data:([^;,]+);base64,/.exec(url) ?? [];
  return head && mimeType
    ? { type: "image", source: { type: "data", mimeType, value: url.slice(head.length) } }
    : { type: "image", source: { type: "url", value: url } };
}

const messageId = id.nullish().transform((given) => given ?? crypto.randomUUID());

const message = z.discriminatedUnion("role", [
  z.object({
    role: z.enum(["user", "human"]),
    id: messageId,
    content: z.union([z.string(), z.array(part)], "Expected a string, or a list of text and image_url parts"),
  }),
  z.object({ role: z.enum(["assistant", "ai"]), id: messageId, content: z.string().catch("") }),
  z.object({ role: z.enum(["system", "developer", "tool"]) }),
]);

/** LangChain writes a message as a string, a pair, an object or a serialised class. */
function toPlainMessage(sent: unknown): unknown {
  if (typeof sent === "string") return { role: "user", content: sent };
  if (Array.isArray(sent)) return { role: sent[0], content: sent[1] };
  if (!isJsonObject(sent)) return sent;
  if (sent.lc === 1 && Array.isArray(sent.id) && isJsonObject(sent.kwargs)) {
    const className: unknown = sent.id.at(-1);
    const role = typeof className === "string" && className.replace(/Message(Chunk)?$/, "").toLowerCase();
    return { ...sent.kwargs, role };
  }
  return { ...sent, role: sent.role ?? sent.type };
}

/** Tool messages are left out, so that a back end can never answer in a browser's place. */
function toInput(sent: z.output<typeof message>): InputMessage[] {
  if (sent.role === "user" || sent.role === "human") return [{ ...sent, role: "user" }];
  return sent.role === "assistant" || sent.role === "ai" ? [{ ...sent, role: "assistant" }] : [];
}

export const inputMessages = z
  .preprocess((sent) => [sent ?? []].flat().map(toPlainMessage), z.array(message))
  .transform((messages) => messages.flatMap(toInput));

/**
 * To re-attach to a run, LangGraph's SDK appends the `Location` header to its `apiUrl`. In a mounted app
 * both hold the prefix, so it asks for `/api/api/threads/...`.
 */
export function serveRepeatedPrefix(app: Hono): void {
  const run = "/:prefix{.+}/threads/:threadId/runs/:runId";
  app.on(["GET", "OPTIONS"], [run, `${run}/stream`], async (c, next) => {
    const prefix = `/${c.req.param("prefix")}`;
    const url = new URL(c.req.url);
    if (!url.pathname.startsWith(`${prefix}${prefix}/threads/`)) return next();

    url.pathname = url.pathname.slice(prefix.length * 2);
    const { method, headers, signal } = c.req.raw;
    const response = await app.fetch(new Request(url, { method, headers, signal }));
    return c.newResponse(response.body, response);
  });
}

export const resumeEntries = z.array(resumeEntry);

/** `command.resume` is a list of AG-UI entries, decisions by interrupt id, or one bare decision. */
export async function readResume(caller: Caller, threadId: string, resume: unknown): Promise<ResumeEntry[]> {
  if (resume === undefined || resume === null) return [];
  if (Array.isArray(resume)) {
    const { data } = resumeEntries.safeParse(resume);
    if (data) return data;
    throw new B4Error("invalid_envelope", {
      message: "A list in `command.resume` must hold entries such as { interruptId, status, payload }.",
    });
  }
  if (isJsonObject(resume) && !["decision", "approved", "reason"].some((key) => key in resume))
    return Object.entries(resume).map(([interruptId, decision]) => toEntry(interruptId, decision));
  return [toEntry(await onlyInterruptId(caller, threadId), resume)];
}

function toEntry(interruptId: string, decision: unknown): ResumeEntry {
  const entry = { interruptId, status: "resolved" } as const;
  if (typeof decision === "boolean") return { ...entry, payload: { approved: decision } };
  return { ...entry, payload: typeof decision === "string" ? { decision } : decision };
}

/** With nothing to decide it gives an id that no thread has, and the run service refuses for the right reason. */
async function onlyInterruptId(caller: Caller, threadId: string): Promise<string> {
  const thread = await findThread(caller, threadId);
  const [first, second] = thread?.interrupts ?? [];
  if (!second) return first?.id ?? "";
  if (thread?.pendingCalls.length) throw new B4Error("client_tool_pending");
  throw new B4Error("invalid_envelope", {
    message:
      "Several approvals are pending. Send `command.resume` as an object of decisions by interrupt id.",
  });
}
