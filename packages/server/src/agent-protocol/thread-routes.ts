import { setTimeout as sleep } from "node:timers/promises";
import type { Caller, ThreadView } from "@b4run/core/service";
import { isJsonObject, type JsonObject } from "@b4run/toolloop/internal";
import { Hono } from "hono";
import { z } from "zod";
import { toAguiInterrupts } from "../agui/events.ts";
import { id, readBody } from "../http/request.ts";
import type { SignedIn } from "../http/sign-in.ts";
import { sendJson, streamList } from "../http/streams.ts";
import { jsonObject, oneOf, refuseUnserved, select } from "./options.ts";
import { isPage } from "./pages.ts";
import { fields, pageSize, search } from "./search.ts";
import { toCurrentState, toState, toThread, withFirstParent } from "./thread-shapes.ts";

const createBody = z.looseObject({ thread_id: id.nullish(), metadata: jsonObject.nullish() });
const updateBody = z.looseObject({ metadata: jsonObject.nullish(), archived: z.boolean().nullish() });

/** A checkpoint is named by its id, by itself, or by a config that holds it. */
function toCheckpointId(before: unknown): unknown {
  if (!isJsonObject(before)) return before;
  return isJsonObject(before.configurable) ? before.configurable.checkpoint_id : before.checkpoint_id;
}

const checkpointId = z.string().regex(/^\d+$/, "Expected the id of one of the thread's checkpoints");
const historyBody = z.looseObject({
  limit: pageSize,
  before: z.preprocess(toCheckpointId, checkpointId.transform(Number).nullish()).optional(),
  select: fields,
});

const STOPPING_MS = 100;

/** The SDK's `useStream` stops a run and reads the state at the same moment, and then shows that for good. */
async function threadOnceStopped(caller: Caller, threadId: string): Promise<ThreadView> {
  const thread = await caller.getThread(threadId);
  if (thread.activeRunId === undefined) return thread;
  await sleep(STOPPING_MS);
  return caller.getThread(threadId);
}

export function threadRoutes(): Hono<SignedIn> {
  return new Hono<SignedIn>()
    .post("/", async (c) => {
      const { thread_id, metadata, if_exists, ...options } = await readBody(c, createBody);
      refuseUnserved(options, { supersteps: [], ttl: [] });
      const reuses = oneOf("if_exists", if_exists ?? "raise", ["raise", "do_nothing"]) === "do_nothing";
      const thread = await c.var.caller.createThread({
        id: thread_id ?? crypto.randomUUID(),
        metadata: metadata ?? {},
        ifExists: reuses ? "reuse" : "refuse",
      });
      return sendJson(c, toThread(thread));
    })

    .post("/search", search)

    .get("/:threadId", async (c) => {
      refuseUnserved({ include: c.req.query("include") }, { include: [] });
      return sendJson(c, toThread(await c.var.caller.getThread(c.req.param("threadId"))));
    })

    .patch("/:threadId", async (c) => {
      const { metadata, archived, ...options } = await readBody(c, updateBody);
      refuseUnserved(options, { ttl: [] });
      const updated = await c.var.caller.updateThread(c.req.param("threadId"), {
        metadata: metadata ?? undefined,
        isArchived: archived ?? undefined,
      });
      if (c.req.header("prefer")?.includes("return=minimal")) return c.body(null, 204);
      return sendJson(c, toThread(await updated.view()));
    })

    .delete("/:threadId", async (c) => {
      await c.var.caller.deleteThread(c.req.param("threadId"));
      return c.body(null, 204);
    })

    .get("/:threadId/state", async (c) => {
      const thread = await threadOnceStopped(c.var.caller, c.req.param("threadId"));
      const state = toCurrentState(thread);
      // After a reload, `@langchain/react` listens to a thread only if it has something to do next.
      const goesOn = thread.interrupts.length === 0 && (thread.activeRunId !== undefined || thread.goesOn);
      return sendJson(c, select(goesOn ? { ...state, next: ["model"] } : state, c.req.queries("select")));
    })

    .post("/:threadId/history", async (c) => {
      const threadId = c.req.param("threadId");
      const { limit, before, select: wanted, ...options } = await readBody(c, historyBody);
      refuseUnserved(options, { metadata: [], checkpoint: [] });
      const past = await c.var.caller.getHistory(threadId, {
        limit: limit ?? 10,
        before: before ?? undefined,
      });
      // Clients look for what is pending in the newest state.
      const now = await c.var.caller.getThread(threadId);
      const show = (state: JsonObject): JsonObject =>
        select(isPage(c) ? withFirstParent(threadId, state) : state, wanted);
      const current = show(toCurrentState(now));
      return streamList(c, past, (state) =>
        state.sequence === now.lastCommit?.sequence ? current : show(toState(threadId, state)),
      );
    })

    .get("/:threadId/pending_interrupts", async (c) => {
      const { interrupts, lastCommit } = await c.var.caller.getThread(c.req.param("threadId"));
      return sendJson(c, { interrupts: toAguiInterrupts(interrupts, lastCommit?.runId ?? "") });
    });
}
