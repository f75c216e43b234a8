import { isJsonObject } from "@b4run/toolloop/internal";
import { Hono } from "hono";
import { z } from "zod";
import { toAguiInterrupts } from "../agui/events.ts";
import { id, readBody } from "../http/request.ts";
import type { SignedIn } from "../http/sign-in.ts";
import { sendJson, streamList } from "../http/streams.ts";
import { jsonObject, oneOf, refuseUnserved, select } from "./options.ts";
import { fields, pageSize, search } from "./search.ts";
import { toCurrentState, toState, toThread } from "./thread-shapes.ts";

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
      const thread = await c.var.caller.getThread(c.req.param("threadId"));
      return sendJson(c, select(toCurrentState(thread), c.req.queries("select")));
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
      const current = select(toCurrentState(now), wanted);
      return streamList(c, past, (state) =>
        state.sequence === now.lastCommit?.sequence ? current : select(toState(threadId, state), wanted),
      );
    })

    .get("/:threadId/pending_interrupts", async (c) => {
      const { interrupts, lastCommit } = await c.var.caller.getThread(c.req.param("threadId"));
      return sendJson(c, { interrupts: toAguiInterrupts(interrupts, lastCommit?.runId ?? "") });
    });
}
