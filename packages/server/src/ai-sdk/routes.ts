// The AI SDK's `useChat`, with its `DefaultChatTransport`. A chat's id is its thread's.
import { type Run, type RunService, standingRun, type ThreadView } from "@b4run/core/service";
import { isJsonObject } from "@b4run/toolloop/internal";
import { type Context, Hono } from "hono";
import { follow } from "../http/follow.ts";
import { findThread, toRoutePath } from "../http/request.ts";
import type { SignedIn } from "../http/sign-in.ts";
import { sendJson, streamEvents } from "../http/streams.ts";
import { readChatRequest } from "./chat-request.ts";
import { type Page, toChunks } from "./chat-stream.ts";
import { toUiMessages } from "./messages.ts";
import type { Chunk } from "./painter.ts";

export function aiSdkRoutes(service: RunService): Hono<SignedIn> {
  const cancelsOnHangUp = service.config.agui.onDisconnect === "cancel";
  const app = new Hono<SignedIn>();

  function threadAt(c: Context<SignedIn>): Promise<ThreadView | undefined> {
    // A route's id may hold slashes, and so may a chat's, whose own are escaped.
    const escapedId = new URL(c.req.url).pathname.split("/").at(-2) ?? "";
    const segments = (c.req.param("chatPath") ?? "").split("/");
    const threadId = segments.splice(-escapedId.split(/%2f/i).length).join("/");
    service.route(toRoutePath(segments.join("/")));
    return findThread(c.var.caller, threadId);
  }

  app.get("/:chatPath{.+}/messages", async (c) => {
    const thread = await threadAt(c);
    return sendJson(c, thread ? toUiMessages(thread) : []);
  });

  app.get("/:chatPath{.+}/stream", async (c) => {
    const thread = await threadAt(c);
    if (!thread) return c.body(null, 204);
    // With no run in flight, this starts work that has stalled for want of a request of this caller's.
    const live = await c.var.caller.attach(thread.id, thread.activeRunId);
    if (live) return streamChat(c, live, { rejoins: thread });
    if (thread.activeRunId === undefined && !thread.goesOn) return c.body(null, 204);
    const current = (thread.activeRunId !== undefined && (await threadAt(c))) || thread;
    return streamChat(c, standingRun(current), { rejoins: current });
  });

  app.post("/:routeId{.*}", async (c) => {
    const { signal } = c.req.raw;
    const { input, page } = await readChatRequest(c);
    const run = await c.var.caller.start({
      ...input,
      route: toRoutePath(c.req.param("routeId")),
      runId: crypto.randomUUID(),
      caller: "browser",
      isRejoinable: !cancelsOnHangUp,
      hangUp: cancelsOnHangUp ? signal : undefined,
    });
    return streamChat(c, run, page);
  });

  return app;
}

function streamChat(c: Context<SignedIn>, run: Run, page: Page): Promise<Response> {
  // The reply stands even if the thread cannot be read just now.
  const load = (): Promise<ThreadView | undefined> =>
    c.var.caller.getThread(run.threadId).catch(() => undefined);
  c.header("X-Vercel-AI-UI-Message-Stream", "v1");
  return streamEvents(c, toChunks(follow(c, run), page, load), toFrame);
}

function toFrame(chunk: Chunk): string {
  const isLast = chunk.type === "finish" || chunk.type === "error" || chunk.type === "abort";
  const text = JSON.stringify(chunk);
  const safe = /"(__proto__|constructor)":/.test(text) ? JSON.stringify(chunk, withoutPrototypes) : text;
  return `data: ${safe}\n\n${isLast ? "data: [DONE]\n\n" : ""}`;
}

/** The SDK gives up a whole stream at one such key, which any tool's result may hold. */
function withoutPrototypes(key: string, value: unknown): unknown {
  const isRefused =
    key === "__proto__" || (key === "constructor" && isJsonObject(value) && "prototype" in value);
  return isRefused ? undefined : value;
}
